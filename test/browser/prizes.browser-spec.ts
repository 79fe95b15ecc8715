import { foundClub, totals } from '../support/club';
import { dialogsGone, fill, inspect, PHONE, press, rowsOf, see, useSite } from './browser';

const { site, admin } = useSite();

it("keeps the club's prizes, shows a spot prize ahead, and says who was passed over", async () => {
  const club = await foundClub(admin, ['Ann', 'Bo', 'Cy', 'Dee']);
  const night = await club.tournament({ games: 2 });
  const page = await site.openAs(admin, `${club.path}/desk/prizes`, PHONE);
  await press(page, 'Change the prizes');
  await press(page, 'Add 2nd place');
  await press(page, 'Remove Most Baluts');
  await press(page, 'Add a spot prize');
  await fill(page, { 'Name of the booby prize': 'Spoon', 'Spot prize': 'Four sixes', Game: '2' });
  await page.getByLabel('Only one prize each').check();
  await inspect(page, 'prize-list-form');
  await press(page, 'Save');
  await dialogsGone(page);
  await see(page, 'Only one prize each: they go in this order');

  await page.goto(`${site.origin}${night.path}`);
  await see(page, 'Spot prizes to win: Four sixes (game 2)');
  await admin.put(night.pad(1), totals(club.ids, [150, 100, 120, 60])).expect(201);
  await admin.put(night.pad(2), totals(club.ids, [100, 110, 70, 60])).expect(201);
  await page.goto(`${site.origin}${night.path}/progress`);
  await press(page, 'Who won Four sixes (game 2)?');
  await page.getByRole('dialog').getByLabel('Dee').check();
  await press(page, 'Give the prize');
  await dialogsGone(page);

  await page.goto(`${site.origin}${night.path}`);
  await see(page, 'Prizes, so far');
  expect(await rowsOf(page, 'Prizes')).toEqual([
    'Winner Ann 250',
    '2nd place Bo 210',
    'Highest game Cy Passed down from Ann, who has a prize (Winner) 120',
    'Spoon Dee 120',
    'Four sixes (game 2) Dee',
  ]);
  await inspect(page, 'prizes-passed-over');
});

it("offers a game's own players for its prize, and explains a final's figures", async () => {
  const club = await foundClub(admin, ['Ann', 'Bo', 'Cy']);
  const [ann, bo] = club.ids;
  const cuts = [{ afterGame: 1, places: 2, carry: false }];
  const night = await club.tournament({ games: 2, cuts });
  await admin.make(`${night.path}/prizes`, { name: 'Four sixes', game: 2 });
  await admin.put(night.pad(1), totals(club.ids, [150, 120, 60])).expect(201);
  await admin.put(night.pad(2), totals([ann, bo], [99, 99])).expect(201);
  const page = await site.openAs(admin, `${night.path}/progress`, PHONE);
  await press(page, 'Who won Four sixes (game 2)?');
  await see(page, 'Somebody who is not in game 2');
  const dialog = page.getByRole('dialog');
  expect(await dialog.getByLabel('Cy').isVisible()).toBe(false);
  await dialog.getByLabel('Bo', { exact: true }).check();
  await inspect(page, 'spot-prize-of-a-final');
  await press(page, 'Give the prize');
  await see(page, 'Four sixes (game 2): Bo');

  await admin.make(`${night.path}/throw-offs`, { playerIds: [bo, ann] });
  await admin.make(`${night.path}/close`, {});
  await page.goto(`${site.origin}${night.path}`);
  await page.getByRole('list', { name: 'The podium' }).getByText('by throw-off').first().waitFor();
  await inspect(page, 'podium-after-a-throw-off');
  await page.goto(`${site.origin}${club.path}/players/${bo}`);
  await see(page, '99 from game 2');
  await inspect(page, 'finalists-page');
});

it('says that a trophy leaves the Shield, and asks before a reload drops the form', async () => {
  const club = await foundClub(admin, ['Ann']);
  const page = await site.openAs(admin, `${club.path}/calendar`);
  await press(page, 'New tournament');
  const trophy = page.getByLabel('Trophy (optional)');
  await trophy.pressSequentially('Cup');
  await see(page, 'A night with a trophy is left out of the Shield');
  await inspect(page, 'trophy-and-shield');

  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();

  const counts = page.getByLabel('Counts for the Shield');
  await counts.check();
  await trophy.pressSequentially(' of 1972');
  expect(await counts.isChecked()).toBe(true);
});
