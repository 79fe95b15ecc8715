import { foundClub } from '../support/club';
import { dialogsGone, fill, inspect, PHONE, press, see, useSite } from './browser';

const { site, admin } = useSite();

it('mends a closed night by marking it away, after which no page calls our best player its winner', async () => {
  const club = await foundClub(admin, ['Ann', 'Bo']);
  const fields = { trophy: 'Straits Cup', seasonId: (await club.season()).id };
  const night = await club.played([[150], [100]], fields);
  const page = await site.openAs(admin, `${night.path}/finish`, PHONE);
  await press(page, 'Edit the tournament');
  await page.getByText('An away match').click();
  await fill(page, { 'Hosted by': 'Manila Club' });
  await page.getByLabel('Whose').selectOption('Bo');
  await fill(page, { Came: 3, 'Out of': 40 });
  await inspect(page, 'away-form');
  await press(page, 'Save');
  await see(page, 'This changes results');
  await inspect(page, 'away-preview');
  await press(page, 'Change them');
  await dialogsGone(page);

  await page.goto(site.origin + night.path);
  await see(page, 'Bo came 3rd of 40');
  await see(page, 'Our players');
  expect(await page.getByLabel('The podium').count()).toBe(0);
  await inspect(page, 'away-standings');
  for (const path of ['', '/calendar', '/honours']) {
    await page.goto(site.origin + club.path + path);
    await see(page, 'Bo came 3rd of 40');
    await see(page, 'Away at Manila Club');
  }

  const tallies = [];
  for (const id of club.ids) {
    await page.goto(`${site.origin}${club.path}/players/${id}`);
    await see(page, 'away at Manila Club');
    tallies.push(await page.locator('.tally').first().locator('dd').allInnerTexts());
  }
  // Nights, wins and podiums.
  expect(tallies).toEqual([
    ['1', '0', '0'],
    ['1', '0', '1'],
  ]);
});

it('leads from a past away match to closing it, or to typing in our cards', async () => {
  const club = await foundClub(admin, ['Ann']);
  const away = { host: 'Manila Club', placings: [{ place: 2, of: 4 }] };
  const fields = { away, date: '2020-03-05', trophy: 'Manila Plate', entries: [] };
  const night = await club.tournament(fields);
  const page = await site.openAs(admin, `${night.path}/entries`, PHONE);
  await see(page, 'Or tick below who played');
  await inspect(page, 'away-next-step');
  await press(page, 'Close it, with no cards');
  await see(page, '2nd of 4');
  expect((await admin.read(night.path)).state).toBe('closed');

  const withCards = await club.tournament({ away, date: '2020-03-06', entries: club.ids });
  await page.goto(`${site.origin}${withCards.path}/entries`);
  await press(page, 'type in our cards', 'link');
  await page.getByLabel('Table', { exact: true }).waitFor();
});
