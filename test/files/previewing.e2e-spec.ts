import { columns } from '../support/club';
import { csv, importingClub, workbook } from '../support/importing';
import { useServer } from '../support/server';

const server = useServer();
const GERMAN = csv(
  'Datum;Spieler;Ort;Wurf A;Wurf B',
  '2.4.2026;Ann;Bar;90;91',
  '16.4.2026;Ann;Bar;80;',
);
const meanings = (byHeading) => ({
  columns: Object.entries(byHeading).map(([heading, meaning]) => ({ heading, meaning })),
});
const IN_GERMAN = meanings({ Spieler: 'Player', 'Wurf A': 'Game 1', 'Wurf B': 'Game 2' });

it('shows a sheet as it was understood, with its faults in their cells, and stores nothing', async () => {
  const club = await importingClub(server);
  const file = await workbook({
    Notes: [['Bring dice']],
    Spring: [
      ['Our Shield'],
      ['Name', '2 Apr 2026', '16 Apr 2026', 'Total'],
      ['Ann', 200, 209, 419],
      ['Bo', 'late'],
      ['Total', 200, 209],
    ],
  });
  const preview = await club.preview(file, 'ruleSet=stc&games=2');
  const [notes, spring] = preview.sheets;
  expect([preview.kind, preview.report, notes.unread]).toEqual(['results', null, 'notes']);
  expect(spring.rows.map(({ role }) => role)).toEqual([
    'note',
    'headings',
    'data',
    'data',
    'summary',
  ]);
  expect(columns(spring.tables[0].columns, 'meaning', 'under')).toEqual([
    ['Player', null],
    ['Night in heading', '2026-04-02'],
    ['Night in heading', '2026-04-16'],
    ['Grand total', null],
  ]);
  expect(columns(preview.faults, 'sheet', 'row', 'columnNumber')).toEqual([
    ['Spring', 3, 4],
    ['Spring', 4, 2],
  ]);

  const choices = {
    cells: [{ sheet: 'Spring', row: 3, column: 4, text: '409' }],
    rows: [{ sheet: 'Spring', row: 4, meaning: 'skip' }],
  };
  const { report } = await club.preview(file, 'ruleSet=stc&games=2', choices);
  expect(await club.list('players')).toEqual([]);
  const { body } = await club.results(file, 'ruleSet=stc&games=2', choices).expect(200);
  expect({ ...body, id: null }).toEqual(report);
  expect(await club.shield()).toEqual({ Ann: 409 });
});

it('shows of a long sheet its start, and a fault far down under its own headings', async () => {
  const club = await importingClub(server);
  const rows = Array.from({ length: 900 }, (_, index) => `2026-04-02,Player ${index},90`);
  const file = csv(
    'Date,Name,G1',
    ...rows,
    'Name,G1,Date',
    'Bo,90,2026-04-16',
    'Cy,900,2026-04-16',
  );
  const [sheet] = (await club.preview(file)).sheets;
  expect(sheet.rowCount).toBe(904);
  expect(sheet.rows.slice(-3).map(({ row }) => row)).toEqual([500, 902, 904]);
  expect(sheet.tables.map(({ row }) => row)).toEqual([1, 902]);
});

describe("the meanings of a club's headings", () => {
  it('are remembered for its next file, and for no other club', async () => {
    const [club, other] = [await importingClub(server), await importingClub(server)];
    const { body } = await club.results(GERMAN).expect(422);
    expect(body.errors).toMatchObject([
      { pointer: '/choices/columns', code: 'columns-not-understood' },
    ]);
    await club.results(GERMAN, 'ruleSet=stc&dryRun=true', IN_GERMAN).expect(200);
    await club.results(GERMAN).expect(422);

    await club.results(GERMAN, 'ruleSet=stc', IN_GERMAN).expect(200);
    await club.results(`${GERMAN}30.4.2026;Ann;Bar;70;60\n`).expect(200);
    expect(await club.shield()).toEqual({ Ann: 391 });
    await other.results(GERMAN).expect(422);
  });

  it('go with the import that they were chosen for, when it is undone', async () => {
    const club = await importingClub(server);
    const { body } = await club.results(GERMAN, 'ruleSet=stc', IN_GERMAN).expect(200);
    await server.admin.delete(`/imports/${body.id}`).expect(200);
    await club.results(GERMAN).expect(422);
  });

  it('do not include a game or a total that was left out once', async () => {
    const club = await importingClub(server);
    const file = (day, total) => csv('Date,Name,G1,G2,Total', `2026-04-${day},Ann,90,91,${total}`);
    await club
      .results(file('02', 1), 'ruleSet=stc', meanings({ G2: 'Not read', Total: 'Not read' }))
      .expect(200);
    await club.results(file('16', 1)).expect(422);
    await club.results(file('16', 181)).expect(200);
    expect(await club.shield()).toEqual({ Ann: 271 });
  });

  it('lose the name of a player who is anonymised', async () => {
    const club = await importingClub(server, ['Ann', 'Gone Away']);
    const file = csv('Date,Ann,Gone Away', '2026-04-02,200,190');
    await club
      .results(file, 'ruleSet=stc&games=2', meanings({ 'Gone Away': 'Not read' }))
      .expect(200);
    const stored = async () => JSON.stringify(await server.sql('SELECT * FROM remembered_columns'));
    expect(await stored()).toContain('Gone Away');
    await server.admin.make(`/players/${club.ids[1]}/anonymise`);
    expect(await stored()).not.toContain('Gone Away');
  });
});

it.each([
  ['games', 'games=2', csv('Name,2 Apr 2026', 'Ann,181')],
  ['date', 'date=2026-04-02', csv('Name,G1,G2', 'Ann,90,91')],
  ['year', 'year=2026', csv('Date,Name,G1,G2', '2 Apr,Ann,90,91')],
  ['era', 'era=buddhist', csv('Date,Name,G1,G2', '2 Apr 69,Ann,90,91')],
])('points to %s where it is needed, and takes it', async (setting, query, file) => {
  const club = await importingClub(server);
  expect((await club.results(file).expect(422)).body.errors).toMatchObject([
    { pointer: `/${setting}` },
  ]);
  await club.results(file, `ruleSet=stc&${query}`).expect(200);
  expect(await club.shield()).toEqual({ Ann: 181 });
  expect(columns(await club.list('tournaments'), 'date', 'games')).toEqual([['2026-04-02', 2]]);
});

it('takes no error value for a name', async () => {
  const club = await importingClub(server);
  const { body } = await club.results(csv('Date,Name,G1', '2026-04-02,#DIV/0!,90')).expect(422);
  expect(body.detail).toContain('holds the error #DIV/0!');
  await club.roster(csv('Ann', '#N/A')).expect(422);
});

it('refuses a form that is broken, lacks its file, or has wrong choices', async () => {
  const club = await importingClub(server);
  const post = () => server.admin.post(`${club.path}/imports/results?ruleSet=stc`);
  await post().type('multipart/form-data; boundary=x').send('no form').expect(400);
  await post().field('choices', '{}').expect(422);
  await post().field('choices', '{').attach('file', Buffer.from(GERMAN), 'file').expect(400);
  const { body } = await club
    .results(GERMAN, 'ruleSet=stc', meanings({ Ort: 'Venue' }))
    .expect(422);
  expect(body.errors).toMatchObject([{ pointer: '/columns/0/meaning' }]);
});

it.each([
  ['results', '2026-04-02,Ann,90,91', { cards: 2 }],
  ['players', 'Ann', { players: 1 }],
  ['honours', '1998,Balut Cup,Ann', { pastWinners: 1 }],
])('has a template for %s, which imports once it is filled in', async (kind, row, created) => {
  const club = await importingClub(server);
  const template = (format) =>
    server.admin
      .get(`${club.path}/imports/template.${format}?kind=${kind}`)
      .responseType('blob')
      .expect(200);
  const empty = await club.preview((await template('xlsx')).body);
  expect([empty.kind, empty.faults, empty.report.ignoredColumns]).toEqual([kind, [], []]);
  expect(
    (await club.preview(`${(await template('csv')).body}${row}`)).report.created,
  ).toMatchObject(created);
});
