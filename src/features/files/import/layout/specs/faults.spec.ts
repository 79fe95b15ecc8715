import { faultsOf, layoutOf, resultsOf } from '../../../../../../test/support/layouts';

it.each([
  [
    "a row's total",
    'Name|2 Apr 2026|16 Apr 2026|Total\nAnn|200|209|419',
    "D2 The sheet's total is 419, but the row adds up to 409.",
  ],
  [
    "a column's total",
    'Name|2 Apr 2026\nAnn|200\nBo|150\nTotal|360',
    "B4 The sheet's total is 360, but the column adds up to 350.",
  ],
  [
    'a total above its column',
    'Name|2 Apr 2026\nI alt|360\nAnn|200\nBo|150',
    "B2 The sheet's total is 360, but the column adds up to 350.",
  ],
  [
    "a player's total, with players across",
    'Date|Ann|Bo\n2 Apr 2026|200|150\n16 Apr 2026|209\nรวม|419|150',
    "B4 The sheet's total is 419, but the column adds up to 409.",
  ],
  [
    'a total that another sheet repeats',
    { Games: 'Date|Name|G1|G2\n2 Apr 2026|Ann|100|101', Grid: 'Name|2 Apr 2026\nAnn|210' },
    'B2 The total is 210, but another table gives Ann 201 for that night.',
  ],
  [
    'a night with no date, among the dates',
    'Name|2 Apr 2026|Xmas|16 Apr 2026\nAnn|200|190|209',
    /^C1 "Xmas" is no real date/,
  ],
  [
    'a cup with no date, after the dates',
    'Name|2 Apr 2026|Spring Cup\nAnn|200|190',
    /^C1 "Spring Cup" is no real date/,
  ],
  ['a month for a night', 'Name|March 2026\nAnn|200', /^B1 "March 2026" is no real date/],
  [
    'one row with no date',
    'Date|Name|G1\n2 Apr 2026|Ann|90\n2 Apr 2026|Bo|90\n|Cy|90\n16 Apr 2026|Ann|90',
    'A4 The date is missing.',
  ],
  [
    'two titles with other dates',
    'Night of 2 April 2026\nSent 9 April 2026\nName|G1\nAnn|90',
    /^A2 The title says .* but row 1 says/,
  ],
  [
    'a mistyped date in a title',
    '2 April 2026\nName|G1\nAnn|90\n16 Aprl 2026\nName|G1\nBo|90',
    /^A4 "16 Aprl 2026" is no real date/,
  ],
  [
    'a game under a strange heading',
    'Date|Name|G1|Gmae 2\n2 Apr 2026|Ann|90|91',
    'D2 columns-not-understood',
  ],
  [
    'a last night with no date',
    'Name|2 Apr 2026|Xmas\nAnn|200|190\nBo|150|170',
    /^C1 "Xmas" is no real date/,
  ],
  [
    'a name under the totals',
    'Name|2 Apr 2026\nAnn|200\nBo|150\nTotal|350\nCy|170',
    '5 row-not-understood',
  ],
  ['a table with no date', 'Name|G1|G2\nAnn|90|91', '2 date-not-given'],
  [
    'a title that dates something else',
    'Standings as of 2 April 2026\nName|Total\nAnn|900',
    '3 date-not-given',
  ],
  [
    'a title that gives a period',
    '1 Jan 2026 to 31 Dec 2026\nName|Total\nAnn|900',
    '3 date-not-given',
  ],
  [
    "a title and a sheet's name that differ",
    { '16 Apr 2026': 'Night of 2 April 2026\nName|G1\nAnn|90' },
    /^A1 The title says .* Correct one/,
  ],
  [
    'a column that could be surnames',
    'Date|Name|Nachname|G1\n2 Apr 2026|Ann|Lee|90\n16 Apr 2026|Ann|Tan|90',
    'C3 columns-not-understood',
  ],
  [
    'a game with no heading',
    'Date|Name|G1||Notes\n2 Apr 2026|Ann|90|91',
    'D2 columns-not-understood',
  ],
  [
    'unknown headings over the scores',
    'Datum|Spieler|Wurf A|Wurf B\n2 Apr 2026|Ann|90|91',
    'columns-not-understood',
  ],
  [
    'a result above the headings',
    'Bo|90|91\n2 Apr 2026\nName|G1|G2\nAnn|90|91',
    /^1 This looks like a result/,
  ],
  [
    'a sheet of totals that are not the standings',
    { One: 'Date|Name|G1\n2 Apr 2026|Ann|90', Two: 'Name|Total\nAnn|200' },
    '2 date-not-given',
  ],
])('names %s', (_, file, fault) => {
  const expected = typeof fault === 'string' ? fault : expect.stringMatching(fault);
  expect(faultsOf(layoutOf(file, { games: 2 }))).toEqual([expected]);
});

it('hands on a mistyped score, wherever it stands, for the check of cells', () => {
  const file = '2 Apr 2026\nName|G1\nAnn|9O\n16 Apr 2026\nName|G1\nAnn|late';
  expect(Object.values(resultsOf(layoutOf(file)))).toEqual(['9O', 'late']);
});

describe("the secretary's choices", () => {
  const GERMAN = 'Datum|Spieler|Ort|Wurf A|Wurf B\n2 Apr 2026|Ann|Bar|90|91';
  const MEANINGS = Object.entries({
    Spieler: 'Player',
    'wurf a': 'Game 1',
    'Wurf B': 'Game 2',
  }).map(([heading, meaning]) => ({ heading, meaning }));
  const READ = { '2026-04-02 Ann': '90 91' };

  it('give headings their meanings, now or from an earlier file', () => {
    expect(resultsOf(layoutOf(GERMAN, { choices: { columns: MEANINGS } }))).toEqual(READ);
    const remembered = MEANINGS.map((each) => ({ ...each, kind: 'results' }));
    const [{ tables }] = layoutOf(GERMAN, { remembered }).views();
    expect(tables[0].columns.map(({ meaning, isRemembered }) => [meaning, isRemembered])).toEqual([
      ['Date', false],
      ['Player', true],
      ['Not read', false],
      ['Game 1', true],
      ['Game 2', true],
    ]);
  });

  it('give columns with no headings theirs', () => {
    const columns = [
      { column: 3, meaning: 'Game 1' },
      { column: 4, meaning: 'Game 2' },
    ];
    expect(resultsOf(layoutOf('2 Apr 2026|Ann|90|91', { choices: { columns } }))).toEqual(READ);
  });

  it('correct a cell, and leave out a row, in their own sheet alone', () => {
    const sheet = 'Name|G1|G2\nAnn|90|19\nPot|20';
    const choices = {
      cells: [{ sheet: '2 Apr 2026', row: 2, column: 3, text: '91' }],
      rows: [{ sheet: '2 Apr 2026', row: 3, meaning: 'skip' }],
    };
    expect(resultsOf(layoutOf({ '2 Apr 2026': sheet, '16 Apr 2026': sheet }, { choices }))).toEqual(
      {
        ...READ,
        '2026-04-16 Ann': '90 19',
        '2026-04-16 Pot': '20',
      },
    );
  });

  it("say that a row is a player's", () => {
    const choices = { rows: [3, 4].map((row) => ({ row, meaning: 'data' })) };
    const layout = layoutOf('Name|2 Apr 2026\nAnn|200\nSum|150\nWinner|170', { games: 2, choices });
    expect(Object.values(resultsOf(layout))).toEqual(['200/2', '150/2', '170/2']);
  });

  it('turn off the check of a total that counts only the best nights', () => {
    const choices = { columns: [{ heading: 'Total', meaning: 'Not read' }] };
    const layout = layoutOf('Name|2 Apr 2026|16 Apr 2026|Total\nAnn|200|209|209', {
      games: 2,
      choices,
    });
    expect([faultsOf(layout), layout.ignoredColumns]).toEqual([[], ['Total']]);
  });
});
