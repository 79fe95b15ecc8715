import { range } from 'es-toolkit';
import { foundClub } from '../support/club';
import { csv, workbook } from '../support/importing';
import { fill, inspect, PHONE, press, see, useSite } from './browser';
import {
  cellAt,
  chooseFile,
  correctCell,
  dropFile,
  giveMeaning,
  importIt,
  importPageOf,
  mayImport,
  pasteCells,
  shieldOf,
} from './import-page';

const { site, admin } = useSite();
const { openPage } = importPageOf(site, admin);

it('is told the meanings of pasted headings once, and knows them in the next file', async () => {
  const club = await foundClub(admin);
  const season = await club.season({ method: 'total' });
  const page = await openPage(club);
  const headings = ['Päivä', 'Pelaaja', 'Eka', 'Toka'];
  await pasteCells(page.getByLabel('Or paste cells here'), [
    headings,
    ['2026-03-05', 'Kerttu', 104, 96],
    ['2026-03-05', 'Väinö', 90, 75],
  ]);
  await page.getByLabel('The file holds').selectOption('Results');
  await see(page, 'Not ready');
  await page.getByRole('button', { name: 'Column C:' }).click();
  await inspect(page, 'import-meanings');
  await press(page, 'Close');
  await giveMeaning(page, 'A', /^Date/);
  await giveMeaning(page, 'B', /^Player/);
  await giveMeaning(page, 'C', /^Game 1$/);
  await giveMeaning(page, 'D', /^Game 2$/);
  await see(page, '“Toka” means: Game 2');
  await importIt(page);

  await pasteCells(page.locator('body'), [headings, ['2026-03-19', 'Väinö', 100, 101]]);
  await page.getByRole('button', { name: 'Column D: Game 2 remembered' }).waitFor();
  await importIt(page);
  expect(await shieldOf(admin, season)).toEqual(['Väinö 366', 'Kerttu 200']);
});

it('marks a fault in its cell, where it is mended, and leaves out a row', async () => {
  const club = await foundClub(admin);
  const season = await club.season({ method: 'total' });
  const page = await openPage(club, PHONE);
  const rows = ['Ann,104,96', 'Bo,9o,75', 'Cy,9o,80'].map((row) => `2026-03-05,${row}`);
  await dropFile(page, 'march.csv', csv('Date,Player,G1,G2', ...rows));
  await see(page, '(2 places)');
  expect(await mayImport(page)).toBe(false);
  await press(page, 'Go to cell C3');
  expect(await cellAt(page, 'C3').getByRole('img').getAttribute('aria-label')).toContain('9o');
  await inspect(page, 'import-fault');

  for (const key of ['Enter', '9', '1', 'Enter']) await page.keyboard.press(key);
  await see(page, 'Cell C3: “91” in place of “9o”');
  for (const key of ['ArrowRight', 'Enter', '1', 'Escape']) await page.keyboard.press(key);
  await correctCell(page, 'D2', '1');
  await press(page, 'Take back: Cell D2: “1” in place of “96”');
  await press(page, 'Row 4');
  await press(page, 'Leave this row out');
  await see(page, 'This would make 2 players');
  await inspect(page, 'import-mended');
  await importIt(page);
  expect(await shieldOf(admin, season)).toEqual(['Ann 200', 'Bo 166']);
});

it("is told that a row which looks like a total is a player's", async () => {
  const club = await foundClub(admin);
  const season = await club.season({ method: 'total' });
  const page = await openPage(club);
  await chooseFile(page, 'april.csv', csv('Name,2 Apr 2026', 'Ann,200', 'Sum,150', 'Winner,170'));
  await fill(page, { 'Games a night': 2 });
  await press(page, 'Row 3');
  await press(page, "Read this row as a player's");
  await see(page, "Row 3 is read as a player's");
  await press(page, 'Row 4');
  await press(page, 'Leave this row out');
  await importIt(page);
  expect(await shieldOf(admin, season)).toEqual(['Ann 200', 'Sum 150']);
});

it('leads to a fault far into a wide grid, which scrolls in its own box', async () => {
  const page = await openPage(await foundClub(admin), PHONE);
  const days = range(149).map((day) =>
    new Date(Date.UTC(2026, 0, day + 1)).toISOString().slice(0, 10),
  );
  const rows = range(45).map((player) => [`Player ${player}`, ...days.map(() => 200)]);
  rows[44][149] = '2oo';
  await chooseFile(page, 'wide.csv', csv(...[['Name', ...days], ...rows].map(String)));
  await press(page, 'Go to cell ET46');
  const cell = await cellAt(page, 'ET46').boundingBox();
  expect(cell.x).toBeGreaterThan(0);
  expect(cell.x + cell.width).toBeLessThan(PHONE.viewport.width);
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe('!2oo');
  await page.getByRole('button', { name: "Column ET: That night's total 29 May 2026" }).waitFor();
  await inspect(page, 'import-wide');
});

it('skips a sheet and reads it again', async () => {
  const page = await openPage(await foundClub(admin));
  const night = (date) => [
    ['Date', 'Player', 'G1'],
    [date, 'Ann', 90],
  ];
  await chooseFile(
    page,
    'two.xlsx',
    await workbook({ March: night('2026-03-05'), April: night('2026-04-02') }),
  );
  await see(page, '2 nights and 2 cards');
  await press(page, 'Skip this sheet');
  await see(page, '1 night and 1 card');
  await see(page, 'You have skipped this sheet');
  await press(page, 'Read this sheet again');
  await see(page, '2 nights and 2 cards');
});
