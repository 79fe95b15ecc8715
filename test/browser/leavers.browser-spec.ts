import { foundClub } from '../support/club';
import { dialogsGone, fill, inspect, PHONE, press, rowsOf, see, useSite } from './browser';

const { site, admin } = useSite();
const namesIn = (page) =>
  page.getByRole('region', { name: 'Roster' }).locator('td:first-child > a').allInnerTexts();

it('marks those who are long gone at once, and takes that back', async () => {
  const club = await foundClub(admin, ['Ann', 'Bo', 'Cy', 'Dee', 'Newcomer']);
  await club.played([[100], [90], [80], [70]], { date: '2011-03-03' });
  await club.played([[100]], { date: '2020-03-05' });
  await club.tournament({ date: '2090-01-05', entries: [club.ids[3]] });
  const page = await site.openAs(admin, `${club.path}/desk`, PHONE);
  await press(page, 'Mark several as left');
  await fill(page, { 'Members who have not played since': '2020-03-05' });
  await see(page, 'Mark 2 players as left');
  expect(await rowsOf(page, 'When they last played')).toEqual([
    'Bo Thu, 3 Mar 2011',
    'Cy Thu, 3 Mar 2011',
    'Dee Thu, 3 Mar 2011 Expected on 5 Jan',
    'Newcomer Never',
  ]);
  await inspect(page, 'mark-several');
  await press(page, 'Mark 2 players as left');
  await dialogsGone(page);
  await see(page, 'Left (2)');
  expect(await namesIn(page)).toEqual(['Ann', 'Dee', 'Newcomer']);
  await press(page, 'Undo');
  await see(page, 'Members (5)');

  await press(page, 'Mark as left: Dee');
  await see(page, 'Still expected at Club night, 5 Jan');
  // The second half of a double click, on what is now "Bring back".
  await page.getByRole('button', { name: 'Bring back: Dee' }).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await inspect(page, 'roster-with-a-leaver');
  await press(page, 'Left (1)');
  expect(await namesIn(page)).toEqual(['Dee']);
  // Somebody who goes on clicking gets through.
  await page.getByRole('button', { name: 'Bring back: Dee' }).hover();
  await page.mouse.down({ clickCount: 3 });
  await page.mouse.up({ clickCount: 3 });
  await see(page, 'Left (0)');
});

it("keeps guests and leavers out of a member's way, and finds them", async () => {
  const club = await foundClub(admin, ['Ann', 'Bo', { name: 'Gil', guest: true }, 'Zoe']);
  await club.played([[100], [90], [80], [70]]);
  await admin.patch(`/players/${club.ids[1]}`, { left: true });
  const page = await site.openAs(admin, `${club.path}/players`, PHONE);
  const listed = () => page.locator('.roll a:visible').allInnerTexts();
  await see(page, 'Have left (1)');
  expect(await listed()).toEqual(['Ann', 'Zoe']);
  await fill(page, { 'Find a name': 'bo' });
  await page.getByRole('link', { name: 'Bo' }).waitFor();

  await page.goto(`${site.origin}${club.path}/players/${club.ids[0]}`);
  await page.getByLabel('Against').selectOption('Bo');
  expect(await page.locator('optgroup[label="Have left"]').textContent()).toBe('Bo');
  expect(await page.locator('select > option').allTextContents()).toEqual([
    'Choose a player',
    'Zoe',
  ]);

  await page.goto(site.origin + club.path);
  await press(page, 'This is me');
  const offered = () => page.locator('.name-buttons button').allInnerTexts();
  await see(page, 'Show all, with guests');
  expect(await offered()).toEqual(['Ann', 'Zoe']);
  await press(page, 'Show all, with guests and those who have left (2)');
  expect(await offered()).toEqual(['Ann', 'Zoe', 'Bo', 'Gil']);
});
