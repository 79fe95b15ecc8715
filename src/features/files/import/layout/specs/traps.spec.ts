import { faultsOf, layoutOf, resultsOf } from '../../../../../../test/support/layouts';

// Files in which a word, or a figure, looks like something that it is not.

function read(file, settings?) {
  const layout = layoutOf(file, { games: 2, ...settings });
  return layout.faults.length > 0 ? faultsOf(layout) : Object.keys(resultsOf(layout));
}

it.each(['last', 'First', 'Player', 'Name', 'Date'])(
  'takes no row for headings because it has "%s"',
  (word) => {
    const rows = `5 Mar 2026|Ann|90|\n12 Mar 2026|Bo|90|${word}\n12 Mar 2026|Cy|DNP|${word}\n12 Mar 2026|Ann|90|`;
    for (const heading of ['Notes', 'Team', 'Tournament']) {
      expect(read(`Date|Player|G1|${heading}\n${rows}`)).toEqual([
        '2026-03-05 Ann',
        '2026-03-12 Bo',
        '2026-03-12 Ann',
      ]);
    }
    const roster = layoutOf(`Name|Contact by\nAnn|Email\nBo|${word}\nCy|`, {}, 'players');
    expect(roster.lines.map(({ texts }) => texts.Player)).toEqual(['Ann', 'Bo', 'Cy']);
  },
);

it.each(['Max Low', 'Min Min', 'Note', 'Winner', 'First'])(
  'keeps a player called %s, in results and in a roster',
  (name) => {
    expect(read(`Date|Player|Game|Score\n5 Mar 2026|Ann|1|90\n5 Mar 2026|${name}|1|90`)).toContain(
      `2026-03-05 ${name}`,
    );
    expect(read(`Player|5 Mar 2026\nAnn|200\nBo|100\n\n${name}|200`)).toContain(
      `2026-03-05 ${name}`,
    );
  },
);

it("keeps a player of the club's whose name is a summary's label, and names the others", () => {
  const file = 'Player|5 Mar 2026\nAnn|200\nTop Score|200\nAverage|200';
  expect(layoutOf(file, { games: 2 }).summaries).toEqual(['Top Score', 'Average']);
  expect(read(file, { playerNames: ['top score'] })).toContain('2026-03-05 Top Score');
});

it('ends the guests at the next night, but not in a second run through the nights', () => {
  const guestsIn = (rows) =>
    layoutOf(`Date|Player|G1\n${rows}`).lines.map(({ texts }) => texts.Guest ?? 'no');
  expect(guestsIn('5 Mar 2026|Ann|90\nGuests\n5 Mar 2026|Gus|90\n12 Mar 2026|Ann|90')).toEqual([
    'no',
    'yes',
    'no',
  ]);
  expect(
    guestsIn(
      '5 Mar 2026|Ann|90\n12 Mar 2026|Ann|90\nGuests\n5 Mar 2026|Gus|90\n12 Mar 2026|Gus|90',
    ),
  ).toEqual(['no', 'no', 'yes', 'yes']);
});

it.each([
  ['12 March 2026 (postponed from the 11th)', ['2026-03-05 Ann', '2026-03-12 Bo']],
  ['12 March 2026 after the AGM', ['2026-03-05 Ann', '2026-03-12 Bo']],
  ['After the AGM, 12 March 2026', ['6 date-not-given']],
  ['12 March 2026, moved from 11 March 2026', ['6 date-not-given']],
])('does not put the rows under "%s" on the night before', (title, expected) => {
  expect(read(`5 March 2026\nPlayer|G1\nAnn|90\n${title}\nPlayer|G1\nBo|90`)).toEqual(expected);
});

it.each(['Shield 2026 (best 30 games count)', 'Minimum 12 games to qualify', '24 games played'])(
  'takes no count of games from "%s"',
  (title) => {
    expect(
      resultsOf(layoutOf(`${title}\nDate|Player|Total\n5 Mar 2026|Ann|600`, { games: 6 })),
    ).toEqual({ '2026-03-05 Ann': '600/6' });
  },
);

it('finds the year in a list by player, past a founding year, and across sheets', () => {
  expect(
    read({ 2024: 'Player|Date|G1\nAnn|5 Jan|90\nAnn|5 Jun|90\nAnn|5 Nov|90\nBo|5 Jan|90' }),
  ).toContain('2024-01-05 Bo');
  expect(read('Harbour Club, est. 1998\nPlayer|5 Mar\nAnn|200', { year: 2026 })).toEqual([
    '2026-03-05 Ann',
  ]);
  const sheet = 'Player|G1\nAnn|90';
  expect(read({ '5 Dec': sheet, '9 Jan': sheet }, { year: 2025 })).toEqual([
    '2025-12-05 Ann',
    '2026-01-09 Ann',
  ]);
});

it("counts a cup once though the season's grid has it, and twice where it is a second event", () => {
  const tournamentsIn = (file) =>
    layoutOf(file, { games: 2 }).lines.map(({ texts }) => `${texts.Player} ${texts.Tournament}`);
  expect(
    tournamentsIn({
      Season: 'Player|5 Mar 2026\nAnn|210',
      'Spring Cup 5 Mar 2026': 'Player|Games|Total\nAnn|2|210',
    }),
  ).toEqual(['Ann Spring Cup']);
  const cup = 'Date|Tournament|Player|Total\n5 Mar 2026|Cup|Ann|210\n5 Mar 2026|Cup|Bo|150';
  expect(tournamentsIn({ Night: 'Date|Player|G1|G2\n5 Mar 2026|Ann|100|110', Other: cup })).toEqual(
    ['Ann undefined', 'Ann Cup', 'Bo Cup'],
  );
});

it('hands on a night whose cells are all mistyped, and takes no figure for a last name', () => {
  expect(read('Player|5 Mar 2026|12 Mar 2026\nAnn|600|510*')).toEqual([
    '2026-03-05 Ann',
    '2026-03-12 Ann',
  ]);
  expect(read('Date|Player|Total|Last\n5 Mar 2026|Ann|600|590')).toEqual(['2026-03-05 Ann']);
});

it('reads a sheet that is titled as other figures, once any of its rows is marked', () => {
  const file = {
    Scores: 'Player|5 Mar 2026\nAnn|200',
    Attendance: 'Player|12 Mar 2026\nAnn|190\nBo|180',
  };
  expect(read(file)).toHaveLength(1);
  expect(
    read(file, { choices: { rows: [{ sheet: 'Attendance', row: 2, meaning: 'data' }] } }),
  ).toHaveLength(3);
});

it('copies no more of a long cell than shows it to be too long', () => {
  const { lines } = layoutOf(
    `Date|Tournament|Player|G1\n5 Mar 2026|${'x'.repeat(50_000)}|Ann|90\n||Bo|90`,
  );
  expect(lines.map(({ texts }) => texts.Tournament.length)).toEqual([300, 300]);
});

it('takes a whole table under "Guests" for guests, and a second row of numbers for headings', () => {
  const guestsIn = (file) =>
    layoutOf(file).lines.map(({ texts }) => `${texts.Player} ${texts.Guest}`);
  expect(guestsIn('Guests\nDate|Player|G1\n5 Mar 2026|Kai|90\n12 Mar 2026|Mo|90')).toEqual([
    'Kai yes',
    'Mo yes',
  ]);
  expect(guestsIn('5 Mar 2026\nPlayer|1|2\nAnn|90|80\nGuests|1|2\nKai|90|80')).toEqual([
    'Ann undefined',
    'Kai yes',
  ]);
  expect(resultsOf(layoutOf('5 Mar 2026\nPlayer|1|2\nAnn|90|80\nName|3|4\nAnn|70|60'))).toEqual({
    '2026-03-05 Ann': '90 80 70 60',
  });
});

it('reads a month of one night under a month of two', () => {
  expect(read('Player|19/3/2026|26/3/2026\nAnn|200|210\nApril|16/4/2026\nAnn|200')).toEqual([
    '2026-03-19 Ann',
    '2026-03-26 Ann',
    '2026-04-16 Ann',
  ]);
});

it('holds a grid against a named night, though a total is off or the day had two events', () => {
  const cup =
    'Date|Tournament|Member No|Player|G1\n5 Mar 2026|Cup|1|Ann|100\n5 Mar 2026|Cup|2|Bo|90';
  expect(read({ Cup: cup, Grid: 'Player|5 Mar 2026\nAnn|100\nBo|91' })).toEqual([
    expect.stringContaining('The total is 91'),
  ]);
  const both = `${cup}\n5 Mar 2026|Night|1|Ann|70`;
  expect(
    layoutOf({ Both: both, Grid: 'Player|5 Mar 2026\nAnn|70' }, { games: 1 }).lines,
  ).toHaveLength(3);
});

it("finds the years of a season's list by player, and none in the future", () => {
  const rows = ['Ann|4 Sep', 'Ann|4 Dec', 'Ann|2 Apr', 'Bo|4 Sep', 'Bo|2 Oct'].map(
    (row) => `${row}|90`,
  );
  expect(read(`Season 2025/26\nPlayer|Date|G1\n${rows.join('\n')}`).slice(2)).toEqual([
    '2026-04-02 Ann',
    '2025-09-04 Bo',
    '2025-10-02 Bo',
  ]);
  const sheet = 'Player|G1\nAnn|90';
  expect(read({ '3 Sep': sheet, '5 Feb': sheet }, { year: 2026 })).toEqual([
    '2026-09-03 Ann',
    '2026-02-05 Ann',
  ]);
});

it("takes a night's date and its count of games from its own title", () => {
  const titles =
    'Season opens 8 January 2026\n6 games a night\nCountry Club 5 March 2026, 4 games (moved from 26 February)';
  expect(resultsOf(layoutOf(`${titles}\nPlayer|Total\nAnn|400`))).toEqual({
    '2026-03-05 Ann': '400/4',
  });
});

it('reads players before the dates, and asks about games under no date', () => {
  expect(read('Ann|Date|Bo\n200|5 Mar 2026|190')).toEqual(['2026-03-05 Ann', '2026-03-05 Bo']);
  const grid = '|||12 Mar 2026||19 Mar 2026\nName|G1|G2|G1|G2|G1|G2\nAnn|90|91|92|93|94|95';
  expect(read(grid)).toEqual(['B2 columns-not-understood', 'C2 columns-not-understood']);
});
