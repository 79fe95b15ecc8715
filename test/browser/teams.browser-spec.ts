import { foundClub } from '../support/club';
import { teamNight } from '../support/teams';
import { dialogsGone, fill, inspect, PHONE, press, see, useSite } from './browser';

const { site, admin } = useSite();
const NARROW = { ...PHONE, viewport: { width: 320, height: 900 } };

it('pastes a team sheet, moves a player by keyboard, draws lots, and undoes it all', async () => {
  const club = await foundClub(admin, ['Ann Lee', 'Bo Tan', 'Cy Young']);
  const night = await teamNight({ admin }, club);
  const page = await site.openAs(admin, `${night.path}/entries`, NARROW);
  await page.getByRole('link', { name: 'Make teams' }).click();
  await press(page, 'Team sheet');
  await page
    .getByLabel('Paste a message')
    .fill('Harbour A: Ann Lee, Bo Tan\nHill A: Cy Young, Di Holm, Ed Marsh');
  await press(page, 'Read the teams');
  await see(page, 'Cy Young is a member here');
  await inspect(page, 'teams-preview');
  await press(page, 'A new guest');
  await see(page, '2 from the roster, 3 new guests.');
  await press(page, 'Enter these teams');
  await see(page, 'Took the sheet in');
  expect(await night.guests()).toEqual(['Cy Young (visitor)', 'Di Holm', 'Ed Marsh']);

  const button = (name) => page.getByRole('button', { name });
  await button('Ed Marsh').press('Enter');
  await inspect(page, 'teams-moving');
  await button('Join Harbour A').press('Enter');
  await see(page, 'Moved Ed Marsh to Harbour A.');
  await page.waitForFunction(() => document.activeElement.textContent.includes('Ed Marsh'));
  expect(await night.sides()).toContain('Ed Marsh/Harbour A');

  await press(page, 'Draw by lot');
  await see(page, '5 players make 1 team of 3 and 1 pair.');
  await inspect(page, 'teams-lots');
  await press(page, 'Draw the lots');
  await dialogsGone(page);
  await button('Edit Team 2').waitFor();
  await see(page, 'since that is the size of the smallest team');
  for (const step of ['Undo the lots', 'Undo the move', 'Undo the sheet', 'Undo it'])
    await press(page, step);
  await see(page, 'Nobody is entered yet.');
  expect(await night.guests()).toEqual([]);
});

it("points out two clubs' A teams, and asks for the visitors' club", async () => {
  const club = await foundClub(admin, ['Ann Lee', 'Bo Tan']);
  const night = await teamNight({ admin }, club);
  const page = await site.openAs(admin, `${night.path}/teams`, {
    viewport: { width: 1180, height: 400 },
  });
  async function read(message) {
    await page.getByLabel('Paste a message').fill(message);
    await press(page, 'Read the teams');
  }
  await press(page, 'Team sheet');
  await read('A: Ann Lee, Bo Tan\nA: Cy Young, Di Holm');
  await see(page, 'teams may be taken for one: A.');
  await page.locator('dialog').evaluate((dialog) => dialog.scrollTo(0, 0));
  const { y, height } = await page.getByText('Enter these teams').boundingBox();
  expect(y + height).toBeLessThan(390);
  await inspect(page, 'teams-joined');
  await press(page, 'Back');
  await read('A: Ann Lee, Bo Tan\nHill A: Cy Young, Di Holm');
  await press(page, 'Enter these teams');
  await see(page, 'No club is given for the guests of Hill A.');
  await inspect(page, 'teams-no-club');
  await press(page, 'Give their club');
  await press(page, 'Save');
  await see(page, 'Gave a club to Hill A.');
  await dialogsGone(page);
  expect(await night.sides()).toContain('Cy Young/Hill A/Hill');

  await press(page, 'Edit Hill A');
  await fill(page, { Name: 'Dragons' });
  await press(page, 'Save');
  await see(page, 'Renamed Hill A to Dragons.');
});
