import { foundClub } from '../support/club';
import { jackpotCard } from '../support/jackpot';
import { dialogsGone, fill, inspect, PHONE, press, rowsOf, see, useSite } from './browser';
import { importPageOf, pasteCells } from './import-page';

const { site, admin } = useSite();

it("has Jackpot's figures checked in the form of a night, and loses nothing typed there", async () => {
  const club = await foundClub(admin);
  const desk = await site.openAs(admin, `${club.path}/calendar`);
  async function beginNight(name) {
    await desk.goto(new URL(`${club.path}/calendar`, desk.url()).href);
    await press(desk, 'New tournament');
    await fill(desk, { Name: name });
    await desk.getByLabel('Rules', { exact: true }).selectOption('jackpot');
    await see(desk, 'minimums and stakes are unverified');
  }

  await beginNight('Corrected');
  await fill(desk, { 'Fours: Minimum': 20, 'Balut: Minimum': 25, 'Balut: Stake': 8 });
  await press(desk, 'Make it');
  await see(desk, "First use Jackpot's corrected figures");
  expect((await admin.read(`${club.path}/tournaments`)).items).toEqual([]);
  await inspect(desk, 'jackpot-check');
  await press(desk, 'Use the corrected figures');
  await desk.getByText('are unverified').waitFor({ state: 'detached' });
  await press(desk, 'Make it');
  await dialogsGone(desk);
  const [night] = (await admin.read(`${club.path}/tournaments`)).items;
  const { name, rules } = await admin.read(`/tournaments/${night.id}`);
  expect([name, rules.name]).toEqual(['Corrected', 'Our Jackpot']);
  expect(rules.jackpots).toContainEqual({ row: 'fours', minimum: 20, stake: 4 });
  expect(rules.jackpots).toContainEqual({ row: 'balut', minimum: 25, stake: 8 });

  await beginNight('Matched');
  await fill(desk, { 'Fours: Minimum': 20 });
  await press(desk, 'Drop them');
  await press(desk, 'They match');
  await desk.getByText('are unverified').waitFor({ state: 'detached' });
  expect(await desk.getByLabel('Name', { exact: true }).inputValue()).toBe('Matched');
  expect((await admin.read(club.path)).jackpotChecked).toBe(true);
});

it("asks a paper pad for each guess, and leads from a variation's refused edit to rescoring", async () => {
  const club = await foundClub(admin, ['Ann']);
  const ours = await admin.make(`${club.path}/rule-sets`, { name: 'Ours', basedOn: 'jackpot' });
  const fields = { ruleSet: ours.id, seasonId: (await club.season()).id };
  const night = await club.tournament(fields);
  await club.tournament({ ...fields, date: '2026-04-02' });

  const phone = await site.device(PHONE);
  await admin.put(`${night.path}/games/1/seating`, { tables: [{ table: 1, playerIds: club.ids }] });
  await phone.goto((await admin.make(`${night.path}/tables/1/link`)).url);
  await see(phone, 'guesses how many Baluts this whole table makes');
  await inspect(phone, 'guess-line-up');
  await press(phone, 'Copy in a paper pad');
  for (const [row, boxes] of Object.entries(jackpotCard('').boxes)) {
    for (const [index, box] of boxes.entries())
      await phone.locator(`[name="cards/0/boxes/${row}/${index}"]`).fill(`${box}`);
  }
  await fill(phone, { 'Ann: Fours jackpot': 16 });
  await press(phone, 'Send the pad');
  await see(phone, `Type Ann's guess, or tick "No guess".`);
  await phone.getByLabel('Ann: No guess').check();
  await inspect(phone, 'no-guess');
  await press(phone, 'Send the pad');
  await see(phone, 'All sent');
  await admin.make(`${night.path}/close`, {});

  const desk = await site.openAs(admin, `${club.path}/desk/rules`);
  await press(desk, 'Edit Ours');
  await fill(desk, { 'Fours: Jackpot from': 20 });
  await press(desk, 'Save');
  await see(desk, '2 of 2 nights ticked');
  await press(desk, 'Show what would change');
  await see(desk, "Ann's Fours jackpot of 16, in game 1, would count as a scratch.");
  expect(await rowsOf(desk, 'Changes: Shield, 2026')).toContain('Ann 1, rank 1 -1, rank 1');
  await inspect(desk, 'rescoring');
  await press(desk, 'Rescore 2 nights');
  await see(desk, 'To go back, rescore under Jackpot Balut.');
  expect(await night.standings()).toMatchObject([{ points: -1 }]);
  await inspect(desk, 'rescored');

  await press(desk, 'Undo');
  await see(desk, '2 of 2 nights ticked');
  await press(desk, 'Show what would change');
  await press(desk, 'Rescore 2 nights');
  await see(desk, 'Took back the rescoring of 2 nights.');
  expect(await night.standings()).toMatchObject([{ points: 1 }]);
});

it('holds an import back while typed figures are not used', async () => {
  const club = await foundClub(admin);
  const page = await importPageOf(site, admin).openPage(club);
  await pasteCells(page.getByLabel('Or paste cells here'), [
    ['Date', 'Player', 'Game 1'],
    ['2026-03-05', 'Ann', 20],
  ]);
  await page.getByLabel('Rules', { exact: true }).selectOption('jackpot');
  await fill(page, { 'Fours: Minimum': 20 });
  const question = page.getByText("whether to use Jackpot's corrected figures");
  await question.waitFor();
  expect(await page.getByRole('button', { name: 'Import it' }).isDisabled()).toBe(true);
  await inspect(page, 'jackpot-import');
  await press(page, 'Use the corrected figures');
  await question.waitFor({ state: 'detached' });
  const [ours] = (await admin.read(`${club.path}/rule-sets`)).items;
  expect(await page.getByLabel('Rules', { exact: true }).inputValue()).toBe(ours.id);
});

it('saves the figures typed in a variation, and offers to rescore once they are corrected', async () => {
  const club = await foundClub(admin, ['Ann']);
  const desk = await site.openAs(admin, `${club.path}/desk/rules`);
  await press(desk, 'New variation');
  await desk.getByLabel('Based on').selectOption('jackpot');
  await fill(desk, { 'Fours: Jackpot from': 20 });
  await press(desk, 'Save');
  await dialogsGone(desk);
  const [ours] = (await admin.read(`${club.path}/rule-sets`)).items;
  expect(ours.jackpots).toContainEqual({ row: 'fours', minimum: 20, stake: 4 });

  const night = await club.tournament({ ruleSet: ours.id });
  const cards = [jackpotCard(club.ids[0])];
  await admin.put(night.pad(), { cards }).expect(201);
  await admin.make(`${night.path}/close`, { force: true });
  await press(desk, 'Edit House rules');
  await fill(desk, { 'Fours: Points': 5 });
  await press(desk, 'Save');
  await see(desk, 'keep the old figures');
  await inspect(desk, 'rescoring-offer');
  await press(desk, 'Rescore them');
  await see(desk, '1 of 1 night ticked');
  await press(desk, 'Show what would change');
  await press(desk, 'Rescore 1 night');
  await see(desk, 'rescore under House rules (before rescoring)');
  await press(desk, 'Undo');
  await see(desk, '1 of 1 night ticked');
});

it('holds a schedule back while typed figures are not used', async () => {
  const club = await foundClub(admin);
  await club.season();
  const desk = await site.openAs(admin, `${club.path}/desk/seasons`);
  await press(desk, 'Schedule the nights of 2026');
  await desk.getByLabel('Rules', { exact: true }).selectOption('jackpot');
  await fill(desk, { 'Fours: Minimum': 20 });
  await press(desk, 'Show the nights');
  await see(desk, "First use Jackpot's corrected figures");
  await press(desk, 'Drop them');
  await press(desk, 'Show the nights');
  await see(desk, 'Nothing has changed yet.');
});
