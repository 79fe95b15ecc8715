import { readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { columns, foundClub } from '../support/club';
import { csv } from '../support/importing';
import { fill, follow, inspect, PHONE, press, rowsOf, see, useSite } from './browser';
import {
  answerUnder,
  cellAt,
  chooseFile,
  importIt,
  importPageOf,
  mayImport,
  pasteCells,
  shieldOf,
} from './import-page';

const { site, admin } = useSite();
const { openPage, list } = importPageOf(site, admin);

it('takes a workbook of three seasons with no editing, and takes it back', async () => {
  const fixture = 'test/fixtures/workbooks/three-seasons';
  const expected = JSON.parse(readFileSync(`${fixture}.json`, 'utf8'));
  const club = await foundClub(admin);
  const page = await openPage(club);
  await chooseFile(page, 'Shield.xlsx', readFileSync(`${fixture}.xlsx`));

  expect(await answerUnder(page, 'Games a night')).toBe('');
  expect(await page.getByRole('list', { name: 'Faults' }).getByRole('listitem').count()).toBe(1);
  await inspect(page, 'import-asks');
  await fill(page, { 'Games a night': 4 });
  await see(page, 'This would make 3 seasons');
  const shields = page.getByRole('region', { name: /^The Shield of/ });
  const labels = await shields.evaluateAll((all) => all.map((each) => each.ariaLabel).sort());
  const previewed = await Promise.all(labels.map((label) => rowsOf(page, label)));
  await page.getByRole('button', { name: '2024-25', exact: true }).click();
  await inspect(page, 'import-workbook');
  expect(await list(club, 'seasons')).toEqual([]);
  await importIt(page);
  await inspect(page, 'imported');

  const seasons = (await list(club, 'seasons')).reverse();
  expect(seasons).toHaveLength(3);
  for (const [index, { dates, players }] of Object.values(expected).entries()) {
    const { standings, tournaments } = await admin.read(`/seasons/${seasons[index].id}/standings`);
    expect(columns(tournaments, 'date').flat()).toEqual(dates);
    expect(standings).toHaveLength(Object.keys(players).length);
    for (const [place, { name, value, games }] of standings.entries()) {
      expect(games).toBe(players[name].games);
      expect(value).toBeCloseTo(players[name].total / games, 2);
      expect(previewed[index][place]).toMatch(`${name} ${games / 4} ${games} `);
      expect(Number(previewed[index][place].split(' ').at(-1))).toBeCloseTo(value, 1);
    }
  }

  await press(page, 'Undo this import');
  await press(page, 'Undo');
  await see(page, 'Removed 3 seasons');
  await see(page, 'This would make 3 seasons');
  expect(await answerUnder(page, 'Games a night')).toBe('4');
  for (const things of ['seasons', 'players']) expect(await list(club, things)).toEqual([]);
  await importIt(page);
  await follow(page, `See the Shield of ${seasons[0].name}`);
  expect(await rowsOf(page, 'The Shield')).toHaveLength(previewed[0].length);
});

it('asks for the alphabet of a file that is in an old one', async () => {
  const page = await openPage(await foundClub(admin));
  await chooseFile(page, 'roster.csv', iconv.encode(csv('Name', 'Łukasz Nowak'), 'windows-1250'));
  await page
    .getByLabel('Alphabet', { exact: true })
    .selectOption('Central European, such as Polish');
  await importIt(page);
  await follow(page, 'See the roster');
  await see(page, 'Łukasz Nowak');
});

it('has each doubtful name answered, and takes any player for a new one', async () => {
  const club = await foundClub(admin, ['Ann Lee', 'Mei Chan', 'Søren Holm', 'Robert King']);
  const season = await club.season({ method: 'total' });
  const page = await openPage(club, PHONE);
  const rows = ['"Lee, Ann",150', 'Mei Chen,140', 'Søren Holm*,130', 'Bob,120', 'Zed,110'];
  await chooseFile(
    page,
    'names.csv',
    csv('Date,Player,G1', ...rows.map((row) => `2026-03-05,${row}`)),
  );
  await see(page, 'Still to answer: 3 names.');
  expect(await mayImport(page)).toBe(false);
  await press(page, 'Show me');
  await inspect(page, 'import-names');

  const answer = (name, label) =>
    page
      .getByRole('group', { name: `Who is ${name}?` })
      .getByRole('button', { name: label })
      .click();
  await answer('Mei Chen', 'New player');
  await press(page, 'Take all the suggestions');
  await answer('Bob', 'Someone else');
  await fill(page, { 'Find a name': 'rob' });
  await inspect(page, 'import-name-search');
  await press(page, 'Robert King');
  await see(page, 'This would make 2 players');
  await importIt(page);
  expect(await shieldOf(admin, season)).toEqual([
    'Ann Lee 150',
    'Mei Chen 140',
    'Søren Holm 130',
    'Robert King 120',
    'Zed 110',
  ]);
});

it('asks for the order of dates and for games, and makes the season as she changes it', async () => {
  const club = await foundClub(admin, ['Ann']);
  await club.tournament({ date: '2020-03-05', ruleSet: 'ibf' });
  const page = await openPage(club);
  await chooseFile(
    page,
    'totals.csv',
    csv('Date,Name,Total,Points', '5/3/2026,Ann,800,9', '2/4/2026,Ann,1200,9'),
  );
  await page.getByLabel('Dates', { exact: true }).selectOption('dmy');
  expect(await answerUnder(page, 'Rules')).toBe('ibf');
  await fill(page, { 'Games a night': 2 });
  await page.getByText('Some nights had another number of games').click();
  await page.getByLabel('2 Apr 2026').fill('3x');
  await see(page, '2 Apr 2026: Give a number of games from 1 to 50.');
  expect(await mayImport(page)).toBe(false);
  await page.getByLabel('2 Apr 2026').fill('3');

  await page.getByLabel('Make the season').uncheck();
  await see(page, 'No season holds 2 nights');
  await page.getByRole('button', { name: /^Change / }).click();
  await fill(page, { "Season's name": 'Spring', 'Last day': '2026-06-30' });
  await page.getByLabel('The Shield goes to').selectOption('total');
  await press(page, 'Use these');
  await see(page, 'The Shield of Spring, as it would be');
  await inspect(page, 'import-questions');
  await importIt(page);
  expect(await list(club, 'seasons')).toMatchObject([
    { name: 'Spring', endsOn: '2026-06-30', shield: { method: 'total' } },
  ]);
  expect(columns(await list(club, 'tournaments'), 'date', 'games').slice(1)).toEqual([
    ['2026-03-05', 2],
    ['2026-04-02', 3],
  ]);
});

it('takes a pasted column of names whole, and past winners', async () => {
  const club = await foundClub(admin);
  const page = await openPage(club);
  await pasteCells(page.locator('body'), [['Name'], ['Sam Roe, Jr'], ['Bo Tan']]);
  await see(page, 'This would make 2 players');
  expect(await cellAt(page, 'A2').innerText()).toBe('Sam Roe, Jr');
  await importIt(page);

  await chooseFile(
    page,
    'board.csv',
    csv('Year,Trophy,Winner', '1998,Shield,Bo Tan', '1999,Shield,Old Tom'),
  );
  await see(page, 'This would make 2 past winners');
  await importIt(page);
  await see(page, /^Past winners: board.csv.*Added 2 past winners/);
  await follow(page, 'See the honours board');
  await see(page, 'Old Tom');
});

it('offers a template of each kind, which the page knows again', async () => {
  const page = await openPage(await foundClub(admin));
  const kinds = { results: 'results', players: 'a roster', honours: 'past winners' };
  for (const [kind, what] of Object.entries(kinds)) {
    const download = page.waitForEvent('download');
    await press(page, `Excel of a template for ${what}`);
    await chooseFile(page, 'template.xlsx', readFileSync(await (await download).path()));
    expect(await page.getByLabel('The file holds').inputValue()).toBe(kind);
    await press(page, 'Put it away');
  }
});

it("says where a new season's rule gives another leader than the totals", async () => {
  const page = await openPage(await foundClub(admin));
  const file = 'Name,2 Apr 2020,9 Apr 2020\nEva,500,500\nGrace,600,\n';
  await chooseFile(page, 'Shield.csv', Buffer.from(file));
  await fill(page, { 'Games a night': 6 });
  await see(page, 'By the highest total, Eva would lead.');
});
