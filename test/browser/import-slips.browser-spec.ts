import { columns, foundClub } from '../support/club';
import { csv } from '../support/importing';
import { fill, follow, goBack, holdWrites, press, see, useSite } from './browser';
import { answerUnder, cellAt, chooseFile, correctCell, mayImport, shieldOf } from './import-page';

const { site, admin } = useSite();

const TOTALS = csv('Date,Name,Total', '2026-03-05,Ann,200', '2026-03-05,Bo,180');

/** The page, with a file of totals whose count of games is given. */
async function withTotals() {
  const club = await foundClub(admin);
  const season = await club.season();
  const page = await site.openAs(admin, `${club.path}/desk/files`);
  await chooseFile(page, 'march.csv', TOTALS);
  await fill(page, { 'Games a night': 2 });
  await see(page, 'This would make');
  return { club, season, page };
}

it('imports only the file that took the place of one that was being checked', async () => {
  const club = await foundClub(admin);
  const page = await site.openAs(admin, `${club.path}/desk/files`);
  const held = new Promise((resolve) => page.route('**/imports/preview*', resolve, { times: 1 }));
  await chooseFile(page, 'first.csv', csv('Name', 'Ann', 'Cy'));
  const first = await held;
  expect(await mayImport(page)).toBe(false);
  await chooseFile(page, 'second.csv', csv('Name', 'Bo'));
  await see(page, 'This would make 1 player');
  await first.continue();
  await (await first.request().response()).finished();

  await press(page, 'Import it');
  await see(page, 'Imported 1 player');
  expect(columns((await admin.read(`${club.path}/players`)).items, 'name')).toEqual([['Bo']]);
});

it('offers no import until the latest answer is previewed, and imports once', async () => {
  const { season, page } = await withTotals();
  const letPreviewGo = await holdWrites(page);
  const sent = page.waitForRequest(/preview.*games=5/);
  await fill(page, { 'Games a night': 5 });
  expect(await mayImport(page)).toBe(false);
  await sent;
  await fill(page, { 'Games a night': 4 });
  letPreviewGo();
  await see(page, 'This would make');

  const imports = [];
  page.on('request', (request) => /imports\/results/.test(request.url()) && imports.push(request));
  await page.getByRole('button', { name: 'Import it' }).dblclick();
  await see(page, 'Imported 2 players');
  expect(imports).toHaveLength(1);
  expect(await shieldOf(admin, season)).toEqual(['Ann 50', 'Bo 45']);
});

it('keeps the file and the choices when a preview or the import gets no answer', async () => {
  const { season, page } = await withTotals();
  const cutOff = (path) =>
    page.route(`**/imports/${path}*`, (route) => route.abort(), { times: 1 });
  await cutOff('preview');
  await correctCell(page, 'C3', '190');
  await see(page, 'The server cannot be reached');
  expect(await mayImport(page)).toBe(false);
  await press(page, 'Try again');

  await cutOff('results');
  await press(page, 'Import it');
  await see(page, 'The server cannot be reached');
  await press(page, 'Import it');
  await see(page, 'Imported 2 players');
  expect(await shieldOf(admin, season)).toEqual(['Ann 100', 'Bo 95']);
});

it('keeps answers for the mended file, but no corrections, and asks about another file', async () => {
  const { page } = await withTotals();
  await correctCell(page, 'C3', '190');
  await chooseFile(page, 'march.csv', TOTALS.replace('\n', '\n2026-03-05,Cy,170\n'));
  await see(page, 'This would make 3 players');
  await see(page, 'Your choices are kept, but for these');
  expect(await cellAt(page, 'C3').innerText()).toBe('200');
  expect(await answerUnder(page, 'Games a night')).toBe('2');

  await chooseFile(page, 'april.csv', TOTALS.replaceAll('03-05', '04-02'));
  await press(page, 'No, start afresh');
  await see(page, 'Not ready');
  expect(await answerUnder(page, 'Games a night')).toBe('');
});

it('asks before the page is left with choices made', async () => {
  const { page } = await withTotals();
  await goBack(page);
  await press(page, 'Stay');
  await follow(page, 'Seasons');
  await press(page, 'Stay');
  expect(await answerUnder(page, 'Games a night')).toBe('2');
  await follow(page, 'Seasons');
  await press(page, 'Leave');
  await see(page, 'New season');
});

it('says why a file cannot be opened', async () => {
  const club = await foundClub(admin);
  const page = await site.openAs(admin, `${club.path}/desk/files`);
  await chooseFile(page, 'huge.csv', Buffer.alloc(20 * 1024 * 1024 + 1));
  await see(page, 'huge.csv is larger than 20 MB.');
  await chooseFile(page, 'cut.xlsx', 'PK\x03\x04 and no more');
  await see(page, 'damaged');
  expect(await mayImport(page)).toBe(false);
});
