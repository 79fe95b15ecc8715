import { columns, foundClub } from '../support/club';
import { dialogsGone, fill, inspect, PHONE, press, rowsOf, see, useSite } from './browser';

const { site, admin } = useSite();

it('gives a penalty on a closed night, takes it back, and gives it again', async () => {
  const club = await foundClub(admin, ['Ann', 'Bo']);
  const night = await club.played([[100], [95]]);
  const scores = async () => columns(await night.standings(), 'name', 'score').join(' ');
  const page = await site.openAs(admin, `${night.path}/finish`, PHONE);
  await press(page, 'Give a penalty or bonus');
  await page.getByLabel('Player', { exact: true }).selectOption('Ann');
  await fill(page, { Amount: -10, Reason: 'A fourth throw' });
  await inspect(page, 'penalty-form');
  await press(page, 'See what changes');
  expect(await rowsOf(page, 'Changes: Standings')).toEqual([
    'Ann 100, rank 1 90, rank 2',
    'Bo 95, rank 2 95, rank 1',
  ]);
  await inspect(page, 'penalty-preview');
  await press(page, 'Give it');
  await dialogsGone(page);
  expect(await scores()).toBe('Bo,95 Ann,90');

  const line = 'Ann, a penalty of 10: A fourth throw';
  await press(page, `Take back: ${line}`);
  await see(page, 'Lowest total would go to Bo, in place of Ann.');
  expect(await scores()).toBe('Bo,95 Ann,90');
  await inspect(page, 'penalty-take-back');
  await press(page, 'Take it back');
  await see(page, `Taken back: ${line}`);
  expect(await scores()).toBe('Ann,100 Bo,95');
  await inspect(page, 'penalty-taken-back');
  await press(page, `Give again: ${line}`);
  await page.getByRole('button', { name: `Take back: ${line}` }).waitFor();

  await page.goto(`${site.origin}${club.path}/players/${club.ids[0]}`);
  await see(page, 'with a penalty of 10');
});
