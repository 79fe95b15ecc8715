import { foundClub } from '../support/club';
import { dialogsGone, fill, follow, inspect, PHONE, press, rowsOf, see, useSite } from './browser';

const { site, admin } = useSite();
let page;
beforeAll(async () => (page = await site.openAs(admin, '/account', PHONE)));

it("names a refused field by the form's label, and logs the edit in words", async () => {
  const club = await foundClub(admin);
  await admin.make(`${club.path}/rule-sets`, { name: 'Ours', basedOn: 'ibf' });
  await page.goto(`${site.origin}${club.path}/desk/rules`);
  await press(page, 'Edit Ours');
  await fill(page, { 'Points for 1 to 4 Baluts': '2, 4, six, 8' });
  await press(page, 'Save');
  await see(page, '"Points for 1 to 4 Baluts" must each be a whole number from 0 to 100.');

  await fill(page, { 'Points for 1 to 4 Baluts': '1, 2, 3, 4', 'Fours: Stake': 4 });
  await press(page, 'Save');
  await see(page, 'Fours has a stake, but no "Jackpot from". Give both, or neither.');
  await fill(page, { 'Fours: Jackpot from': 16 });
  await press(page, 'Save');
  await dialogsGone(page);

  await follow(page, 'Log');
  expect((await rowsOf(page, 'The log'))[0]).toContain('Jackpots: none → Fours from 16 for 4');
  await inspect(page, 'log-in-words');
});

it('tells whoever downloads a PDF which name it could not print', async () => {
  const night = await (await foundClub(admin, ['አበበ', 'Ann'])).played([[120], [80]]);
  await page.goto(site.origin + night.path);
  await page.getByRole('button', { name: /^PDF of/ }).click();
  await see(page, 'Some letters cannot be printed');
  expect(await page.getByRole('dialog').getByRole('listitem').allInnerTexts()).toEqual(['አበበ']);
  await inspect(page, 'respelt');
});
