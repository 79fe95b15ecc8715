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
  await see(page, 'Ann already has Winner');
  expect(await rowsOf(page, 'Prizes')).toEqual([
    'Winner Ann 250',
    '2nd place Bo 210',
    'Highest game Cy Ann already has Winner 120',
    'Spoon Dee 120',
    'Four sixes (game 2) Dee',
  ]);
  await inspect(page, 'prizes-passed-over');
});
