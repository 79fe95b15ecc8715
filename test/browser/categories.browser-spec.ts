import { foundClub } from '../support/club';
import { dialogsGone, fill, follow, inspect, PHONE, press, rowsOf, see, useSite } from './browser';

const { site, admin } = useSite();

it('makes a category in mid-season, counts it for past nights, and shows its views', async () => {
  const club = await foundClub(admin, ['Ann', 'Bo', 'Cy']);
  const season = await club.season(
    { method: 'total' },
    { endsOn: '2100-12-31', startsOn: '2020-01-01' },
  );
  const night = await club.played([[100], [120], [110]], {
    seasonId: season.id,
    date: '2020-03-05',
  });
  const page = await site.openAs(admin, `${club.path}/desk/categories`, PHONE);
  await fill(page, { Name: 'Ladies' });
  await press(page, 'Add category');
  await press(page, 'Choose players: Ladies');
  for (const name of ['Ann', 'Cy']) await page.getByLabel(name, { exact: true }).check();
  await inspect(page, 'category-players');
  await press(page, 'Save');
  await dialogsGone(page);
  await inspect(page, 'categories');
  await press(page, 'Also for past nights');
  await see(page, 'This changes 2 results');
  await inspect(page, 'category-past-nights');
  await press(page, 'Count 2 players in');
  await see(page, 'Counted 2 players in at 1 night');

  await page.goto(site.origin + night.path);
  await press(page, 'Ladies');
  await page.reload();
  expect(await rowsOf(page, 'Standings of Ladies')).toEqual(['1 Cy 2 110', '2 Ann 3 100']);
  await inspect(page, 'category-night');

  await follow(page, 'Shield');
  await press(page, 'Ladies');
  await page.getByRole('link', { name: 'Bo', exact: true }).first().waitFor({ state: 'detached' });
  expect(await rowsOf(page, 'The Shield')).toEqual(['1 Cy 1 110', '2 Ann 1 100']);
  await inspect(page, 'category-shield');
});
