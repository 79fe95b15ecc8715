import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { csv, importingClub, placesOf, workbook } from '../support/importing';
import { useServer } from '../support/server';

const server = useServer();

const CLEAN = csv(
  'Date,Player,Game 1,Game 2,Total',
  '2026-04-02,Åse Müller,104,97,201',
  '2026-04-02,"Ng, Al",88,,88',
  '2026-04-16,Åse Müller,93,115,208',
);
const SHIELD = { 'Åse Müller': 409, 'Ng, Al': 88 };
const withDelimiter = (mark) => CLEAN.replace(/,(?! Al)/g, mark).replaceAll('"', '');
const withDates = (second, sixteenth) =>
  CLEAN.replaceAll('2026-04-02', second).replace('2026-04-16', sixteenth);
const day = (date) => new Date(`2026-04-${date}`);

it.each([
  ['a clean file', CLEAN],
  ['a byte-order mark and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['Windows-1252 with semicolons', iconv.encode(withDelimiter(';'), 'cp1252')],
  ['UTF-16 with tabs', iconv.encode(withDelimiter('\t'), 'utf16le', { addBOM: true })],
  ['a sep= line', `sep=;\n${withDelimiter(';')}`],
  ['titles and empty rows', `Our Shield, 2026\n\n,,,,\n${CLEAN.replaceAll('\n', '\n,,,,\n')}`],
  ['decimal marks', withDelimiter(';').replace('104', '104,0').replace('97', '97.00')],
  ['a dash for a game', CLEAN.replace('88,,', '88,–,')],
  ['a 0 for a game', CLEAN.replace('88,,', '88,0,')],
  ['days first', withDates('2.4.2026', '16.4.2026')],
  ['months first', withDates('4/2/26', '4/16/26')],
  ["a date cell's bare number", withDates('46114', '46128')],
  ['a row of averages', `${CLEAN}2026-04-16,Average,93,115,208\n`],
  ['dates in words', withDates('Thu 2nd April 2026', '16-Apr-26')],
  ['a name typed loosely', CLEAN.replace('16,Åse Müller', '16,  åse  MÜLLER')],
  [
    'other headings, in another order, again for each night',
    csv(
      'g2, NAME ,Notes,G1,date',
      '97,Åse Müller,late,104,2026-04-02',
      ',"Ng, Al",,88,2026-04-02',
      'Date,Player,Game,Score',
      '2026-04-16,Åse Müller,1,93',
      '2026-04-16,Åse Müller,2,115',
    ),
  ],
  [
    'night totals',
    csv(
      'Date,Player,Games,Total',
      '2026-04-02,Åse Müller,2,201',
      '2026-04-02,"Ng, Al",1,88',
      '2026-04-16,Åse Müller,2,208',
    ),
  ],
  [
    'a workbook with date cells, a sheet for each night, and an empty one',
    workbook({
      First: [
        ['April'],
        [],
        ['Date', 'Name', 'G1', 'G2'],
        [day('02'), 'Åse Müller', 104, 97],
        [day('02'), 'Ng, Al', 88],
      ],
      Second: [
        ['Date', 'Name', 'G1', 'G2'],
        [day('16'), 'Åse Müller', '93', 115],
      ],
      Spare: [],
      Notes: [['Bring dice']],
    }),
  ],
])('reads %s', async (_, file) => {
  const club = await importingClub(server);
  await club.results(await file).expect(200);
  expect(await club.shield()).toEqual(SHIELD);
  expect((await club.list('tournaments')).map(({ date, state }) => `${date} ${state}`)).toEqual([
    '2026-04-02 closed',
    '2026-04-16 closed',
  ]);
});

it('reads a total with a thousands mark', async () => {
  const club = await importingClub(server);
  await club.results(csv('Date,Player,Games,Total', '2026-04-02,Al,12,"1,040"')).expect(200);
  expect(await club.shield()).toEqual({ Al: 1040 });
});

it('takes no line that is drawn under or around a roster for a name', async () => {
  const club = await importingClub(server);
  await club.roster(csv('```', 'Name', '======', 'Ann', '* * *', 'Bo', '```')).expect(200);
  expect((await club.list('players')).map(({ name }) => name)).toEqual(['Ann', 'Bo']);
});

describe('a fault', () => {
  let club;
  beforeAll(async () => (club = await importingClub(server)));
  afterEach(async () => expect(await club.list('players')).toEqual([]));

  it("is listed with all the others, by the spreadsheet's own row and column", async () => {
    const file = csv(
      'sep=,',
      'A title',
      '',
      'Date,Name,G1,G2,Total',
      '2026-04-02,"Two\nlines",90,91,181',
      '2026-04-02,Bo,190,9.5,',
      '2026-04-02,Cy,90,80,171',
      '2026-04-31,,90,80,',
      '2026-04-02,Dee,,,90',
      '2026-04-02,two lines,90,,',
      '2025-04-02,????,90,,',
    );
    expect(placesOf(await club.results(file).expect(422))).toEqual([
      '5 G1',
      '5 G2',
      '6 Total',
      '7 Date',
      '7 Name',
      '8 Total',
      '9 Name',
      '10 Name',
    ]);
  });

  it.each([
    ['dates that could be either way round', withDates('2/4/2026', '9/4/2026'), /under Dates/],
    ['dates both ways round', withDates('4/16/2026', '16/4/2026'), /another order/],
    ['a date with no year', withDates('2 Apr', '16 Apr'), /a year/],

    ['a name whose comma is not quoted', CLEAN.replaceAll('"', ''), /more cells/],
    ['a quotation mark left open', CLEAN.replace('Al"', 'Al'), /Row 3 has a quotation mark/],
    ['two columns that mean the same', CLEAN.replace('Total', 'Name'), /both mean/],
    [
      'a CSV in another code page',
      iconv.encode(CLEAN.replaceAll('Åse Müller', 'Łukasz'), 'cp1250'),
      /CSV UTF-8/,
    ],
    ['a result above the headings', `2026-04-02,Bo,90,91,181\n${CLEAN}`, /above the headings/],
    ['a game with no heading', CLEAN.replace('Game 2,Total', ',Notes'), /column D \(no heading\)/],

    ['no headings', '1,2,3\n', /No row has the headings/],
    ['nothing at all', '', /no rows|neither/],
    ['an .xls that is cut short', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /is damaged/],
    ['a zip that is no workbook', zipSync({ 'a.txt': new Uint8Array(3) }), /a zip of other files/],
  ])('names its cause: %s', async (_, file, cause) => {
    expect((await club.results(file).expect(422)).body.detail).toMatch(cause);
  });

  it('is a sheet that cannot be read, unless it is skipped by name', async () => {
    const file = await workbook({
      Notes: [['Bring dice']],
      Old: [['Al', 90]],
      Scores: [[], [], ['Date', 'Name', 'G1'], [day('02'), 'Al', 999]],
    });
    expect((await club.results(file).expect(422)).body.errors).toMatchObject([
      { sheet: 'Old', pointer: '/skipSheet' },
      { sheet: 'Scores' },
    ]);
    const { body } = await club.results(file, 'ruleSet=stc&skipSheet=Old').expect(422);
    expect(body.errors).toMatchObject([{ sheet: 'Scores', row: 4, column: 'G1' }]);
  });

  it('is a cell with an error, or with a formula that has no value', async () => {
    const parts = unzipSync(
      await workbook({
        Scores: [
          ['Date', 'Name', 'G1', 'G2', 'Total'],
          [day('02'), 'Al', 1, 2, 3],
        ],
      }),
    );
    const sheet = strFromU8(parts['xl/worksheets/sheet1.xml'])
      .replace(/<c r="C2".*?<\/c>/, '<c r="C2" t="e"><f>#REF!</f><v>#REF!</v></c>')
      .replace(/<c r="([DE])2".*?<\/c>/g, '<c r="$12"><f>1+1</f><v></v></c>');
    const file = zipSync({ ...parts, 'xl/worksheets/sheet1.xml': strToU8(sheet) });
    expect(placesOf(await club.results(file).expect(422))).toEqual(['2 G1', '2 G2']);
  });

  it('is a file past a limit', async () => {
    await club
      .results('x')
      .set('Content-Length', String(20 * 2 ** 20 + 1))
      .expect(413);
    await club.results(`Date,Name,G1\n${'2026-04-02,Al,90\n'.repeat(200_001)}`).expect(413);

    const swollen = Buffer.from(
      zipSync({ 'xl/workbook.xml': new Uint8Array(300_000) }, { level: 0 }),
    );
    const UNPACKED_SIZE_AT = 24;
    swollen.writeUInt32LE(201 * 2 ** 20, swollen.indexOf('PK\x01\x02') + UNPACKED_SIZE_AT);
    await club.results(swollen).expect(413);
  });
});
