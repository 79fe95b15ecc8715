import { faultsOf, layoutOf, resultsOf } from '../../../../../../test/support/layouts';

// Two nights, at the second of which Cy did not play.
const GAMES = {
  '2026-04-02 Ann Lee': '104 97',
  '2026-04-02 Bo Tan': '88 70',
  '2026-04-02 Cy Ng': '60 111',
  '2026-04-16 Ann Lee': '93 115',
  '2026-04-16 Bo Tan': '75 82',
};
const TOTALS = {
  '2026-04-02 Ann Lee': '201/2',
  '2026-04-02 Bo Tan': '158/2',
  '2026-04-02 Cy Ng': '171/2',
  '2026-04-16 Ann Lee': '208/2',
  '2026-04-16 Bo Tan': '157/2',
};
const FIRST = 'Ann Lee|104|97\nBo Tan|88|70\nCy Ng|60|111';
const SECOND = 'Ann Lee|93|115\nBo Tan|75|82';
const each = (before, rows) => rows.replace(/^/gm, `${before}|`);
const list = (headings, first = '2 Apr 2026', second = '16 Apr 2026') =>
  `${headings}\n${each(first, FIRST)}\n${each(second, SECOND)}`;
const BY_GAME = 'Ann Lee|104|97|93|115\nBo Tan|88|70|75|82\nCy Ng|60|111|DNP|abs';
const WITH_TOTALS =
  'Ann Lee|104|97|201|93|115|208\nBo Tan|88|70|158|75|82|157\nCy Ng|60|111|171|n/a|DNS|0';
const BY_NIGHT = 'Ann Lee|201|208\nBo Tan|158|157\nCy Ng|171|';

it.each(
  Object.entries({
    'games headed R1': list('Date|Name|R1|R2'),
    'games headed Round 1': list('Date|Name|Round 1|Round 2'),
    'games headed 1': list('Date|Name|1|2'),
    'games headed 1st game': list('Date|Name|1st game|2nd Game'),
    'Danish headings': list(
      'Dato|Spiller|1. spil|2. spil',
      'torsdag d. 2. april 2026',
      '16/4-2026',
    ),
    'Thai headings': list('วันที่|ชื่อ-นามสกุล|เกมที่ 1|เกมที่ 2', '2 เม.ย. 69', '๑๖ เมษายน พ.ศ. ๒๕๖๙'),
    'unknown headings over the dates and the names': list('When|Who|G1|G2'),
    'bare serial dates': list('Date|Name|G1|G2', '46114', '46128.8'),
    'first and last names': list('Date|First name|Last name|G1|G2').replace(/(Ann|Bo|Cy) /g, '$1|'),
    'Name and Surname': list('Date|Name|Surname|G1|G2').replace(/(Ann|Bo|Cy) /g, '$1|'),
    'the surname first': list('Date|Efternavn|Fornavn|G1|G2').replace(
      /(Ann|Bo|Cy) (\w+)/g,
      '$2|$1',
    ),
    'one heading over both names': list('Date|Name||G1|G2').replace(/(Ann|Bo|Cy) /g, '$1|'),
    'a whole name beside its surname': list('Date|Name|Surname|G1|G2').replace(
      /(Ann|Bo|Cy) (\w+)/g,
      '$1 $2|$2',
    ),
    'games under a heading for them all': list('Date|Name|Games|\n||1|2'),
    "a night's number": list('Round|Date|Name|G1|G2', '1|2 Apr 2026', '2|16 Apr 2026'),
    'a date once for its block': `Date|Name|G1|G2\n2 Apr 2026${each('', FIRST)}\n|Total|252|278\n16 Apr 2026${each('', SECOND)}\n|Total|168|197\n|Grand total|420|475`,
    'a date on a row of its own': `Date|Name|G1|G2\n2 Apr 2026\n${each('', FIRST)}\n16 Apr 2026\n${each('', SECOND)}`,
    'a date among the names': `Name|G1|G2\nThursday 2 April 2026\n${FIRST}\n\nClub night|16 April 2026\n${SECOND}`,
    'a date in each title': `Our club, printed 1 May 2026\nNight 7: 2nd April 2026, 7.30pm\nName|G1|G2\n${FIRST}\nAverage|84|92.7\n\nThursday|April 16|2026\nName|G1|G2\n${SECOND}\nNext night: 7 May 2026`,
    'titles among other dates': `2 April 2026\n# Exported: 2026-05-01\nName|G1|G2\n${FIRST}\n9 April 2026: cancelled\n16 April 2026\nName|G1|G2\n${SECOND}`,
    "the season's total before the names": `||2 Apr 2026||16 Apr 2026\nSeason|Name|G1|G2|G1|G2\n409|Ann Lee|104|97|93|115\n315|Bo Tan|88|70|75|82\n171|Cy Ng|60|111`,
    'unknown headings over games that add up to the Total': list('Date|Name|I|II|Total').replace(
      /(\d+)\|(\d+)$/gm,
      (both, one, two) => `${both}|${Number(one) + Number(two)}`,
    ),
    'names with their places': list('Date|Name|G1|G2').replaceAll('Ann', '1. Ann'),
    'a date in the corner': `2 Apr 2026|G1|G2\n${FIRST}\n16 Apr 2026|G1|G2\n${SECOND}`,
    'a date beside the headings': `Name|G1|G2|2 Apr 2026\n${FIRST}\nName|G1|G2|16 Apr 2026\n${SECOND}`,
    'a date in the corner of players across':
      '2 Apr 2026|Ann Lee|Bo Tan|Cy Ng\nG1|104|88|60\nG2|97|70|111\n16 Apr 2026|Bo Tan|Ann Lee\nG1|75|93\nG2|82|115',
    "a day in each sheet's name, and the year in its title": {
      '2 Apr': `Shield 2026\nName|G1|G2\n${FIRST}`,
      '16 Apr': `Shield 2026\nName|G1|G2\n${SECOND}`,
    },
    'a date over the last of its games': `||2 Apr 2026||16 Apr 2026\nName|G1|G2|G1|G2\n${BY_GAME}`,
    'dates across, and a row for each game':
      'Name|Game|2 Apr 2026|16 Apr 2026\nAnn Lee|1|104|93\n|2|97|115\nBo Tan|1|88|75\n|2|70|82\nCy Ng|1|60\n|2|111',
    'a Total for each Game':
      'Date|Game|Name|Total\n' +
      Object.entries(GAMES)
        .flatMap(([key, scores]) =>
          scores.split(' ').map((score, game) => `${key.replace(' ', `|${game + 1}|`)}|${score}`),
        )
        .join('\n'),
    'a name once for its nights':
      'Name|Date|G1|G2\nAnn Lee|2 Apr 2026|104|97\n|16 Apr 2026|93|115\nBo Tan|2 Apr 2026|88|70\n|16 Apr 2026|75|82\nCy Ng|2 Apr 2026|60|111',
    'the standings at the side, a row lower': list('Date|Name|G1|G2')
      .replace('97', '97||Name|Total')
      .replace('70', '70||Ann Lee|409')
      .replace('111', '111||Bo Tan|315'),
    'a labelled date above each table': `Date:|2/4/2026\nName|G1|G2\n${FIRST}\nDate:|16/4/2026\nName|G1|G2\n${SECOND}`,
    "a date in each sheet's name": {
      '2 Apr 2026': `Name|G1|G2\n${FIRST}`,
      '16.04.26': `Name|G1|G2\n${SECOND}`,
    },
    "a day in each title, and the year in the sheet's name": {
      'Shield 2026': `2 April\nName|G1|G2\n${FIRST}\n16 April\nName|G1|G2\n${SECOND}`,
    },
    'nights side by side': `2 Apr 2026||||16 Apr 2026\nName|G1|G2||Name|G1|G2\nAnn Lee|104|97||Bo Tan|75|82\nBo Tan|88|70||Ann Lee|93|115\nCy Ng|60|111||Total|168|197`,
    'games under each date': `|2 Apr 2026||16 Apr 2026|\nName|G1|G2|G1|G2\n${BY_GAME}`,
    'numbers under each date': `Name|2 Apr 2026||16 Apr 2026|\n|1|2|1|2\n${BY_GAME}`,
    'games and a total under each date': `Name|2 Apr 2026|||16 Apr 2026||\nName|G1|G2|Total|G1|G2|Total\n${WITH_TOTALS}`,
    'games that are numbered through the season': `|2 Apr 2026||16 Apr 2026|\nName|G1|G2|G3|G4\n${BY_GAME}`,
    'a date above each game': `Date|2 Apr 2026|2 Apr 2026|16 Apr 2026|16 Apr 2026\nName|G1|G2|G1|G2\n${BY_GAME}`,
    'a date and a game in one heading': `Name|2 Apr 2026 G1|2 Apr 2026 G2|16 Apr 2026 G1|16 Apr 2026 G2\n${BY_GAME}`,
    'games with no headings under each date': `Name|2 Apr 2026|||16 Apr 2026||\n${WITH_TOTALS}`,
    "a season's total after the last night's games": `|2 Apr 2026||16 Apr 2026||\nName|G1|G2|G1|G2|Total\nAnn Lee|104|97|93|115|409\nBo Tan|88|70|75|82|315\nCy Ng|60|111|||171`,
    'players across, with a Game': `Date|Game|Ann Lee|Bo Tan|Cy Ng\n2 Apr 2026|1|104|88|60\n|2|97|70|111\n|Total|201|158|171\n16 Apr 2026|G1|93|75|-\n|G2|115|82|-`,
    'players across, with games under each date': `|Ann Lee|Bo Tan|Cy Ng\n2 Apr 2026\nGame 1|104|88|60\nGame 2|97|70|111\nTotal|201|158|171\n16 Apr 2026\nGame 1|93|75\nGame 2|115|82`,
    "players across, with each night's total beside its date": `Date|Ann Lee|Bo Tan|Cy Ng\n2 Apr 2026|201|158|171\nG1|104|88|60\nG2|97|70|111\n16 Apr 2026|208|157\nG1|93|75\nG2|115|82`,
    'players across, with a row for each game': `Date|Ann Lee|Bo Tan|Cy Ng\n2 Apr 2026|104|88|60\n2 Apr 2026|97|70|111\n16 Apr 2026|93|75\n16 Apr 2026|115|82`,
    'games under each player': `|Ann Lee||Bo Tan||Cy Ng|\nDate|G1|G2|G1|G2|G1|G2\n2 Apr 2026|104|97|88|70|60|111\n16 Apr 2026|93|115|75|82`,
    'a sheet like a pad for each night': {
      '2026-04-02': 'Game|Ann Lee|Bo Tan|Cy Ng\n1|104|88|60\n2|97|70|111\n|201|158|171',
      '2026-04-16': '|Ann Lee|Bo Tan\nG1|93|75\nG2|115|82',
    },
    'a name once for its games':
      'Date|Name|Game|Score\n2 Apr 2026|Ann Lee|1|104\n||2|97\n|Bo Tan|1|88\n||2|70\n|Cy Ng|1|60\n||2|111\n16 Apr 2026|Ann Lee|1|93\n||2|115\n|Bo Tan|1|75\n||2|82',
    'the standings on another sheet': {
      Scores: list('Date|Name|G1|G2'),
      Shield: 'Pos|Name|Total\n1|Ann Lee|409\n2|Bo Tan|315\n3|Cy Ng|171',
    },
    'a grid that repeats the totals': {
      Scores: list('Date|Name|G1|G2'),
      Year: `Name|2 Apr 2026|16 Apr 2026\n${BY_NIGHT}`,
    },
    'a roster and notes on other sheets': {
      Scores: list('Date|Name|G1|G2'),
      Members: 'Name|Member No\nAnn Lee|104',
      'Read me': 'The fee is|200',
    },
  }),
)('reads games from %s', (_, file) => {
  const layout = layoutOf(file);
  expect(faultsOf(layout)).toEqual([]);
  expect(resultsOf(layout)).toEqual(GAMES);
});

it.each(
  Object.entries({
    'dates across': `Name|2 Apr 2026|16 Apr 2026\n${BY_NIGHT}`,
    'dates across from an empty corner': `Our Shield\n|2/4/26|16/4/26\n${BY_NIGHT}\n|530|365`,
    'serial dates across': `Player|46114|46128\n${BY_NIGHT}`,
    'dates with the year in the title': `Shield 2026\nNavn|2. apr.|16. apr.\n${BY_NIGHT}`,
    'dates whose first has the year': `Name|2 Apr 2026|16 Apr\n${BY_NIGHT}`,
    'dates under the numbers of their rounds': `Name|Round 1|Round 2\n|2 Apr 2026|16 Apr 2026\n${BY_NIGHT}`,
    'dates above the numbers of their nights': `|2 Apr 2026|16 Apr 2026\nName|Night 1|Night 2\n${BY_NIGHT}`,
    'dates that are still to come': `Name|2 Apr 2026|16 Apr 2026|7 May 2026|TBA\n${BY_NIGHT}`,
    'summaries on every side': `Pos|Name|Total|2 Apr 2026|16 Apr 2026|Games|Best|Average|Notes
      1|Ann Lee|409|201|208|4|208|204.5|
      2|Bo Tan|315|158|157|4|158|157.5|paid
      3|Cy Ng|171|171|DNP|2|171|171|
      4|Di Wu|0|||0|0|#DIV/0!|
      |Night total|895|530|365
      |No. of players||3|2
      |Max||201|208
      |Winner||Ann Lee|Ann Lee
      * = guest`,
    'summaries whose labels are not known': `Name|2 Apr 2026|16 Apr 2026\n${BY_NIGHT}\n\nTopscorer|201|208\nSchnitt|177|183\n|158|157\nVenue|Anchor|Crown`,
    'a column of joining dates': `Name|Since|2 Apr 2026|16 Apr 2026\n${BY_NIGHT.replace(/^[^|]+/gm, '$&|1 May 2020')}`,
    'grids of places and fees beside it': {
      Scores: `Name|2 Apr 2026|16 Apr 2026\n${BY_NIGHT}\nPositions\nName|2 Apr 2026|16 Apr 2026\nAnn Lee|1|1`,
      'Fees paid': 'Name|7 May 2026\nAnn Lee|200',
    },
    'players across, between other columns':
      'Uke|Date|Ann Lee|Bo Tan|Cy Ng|Present|Max\n1|2 Apr 2026|201|158|171|3|201\n2|16 Apr 2026|208|157|x|2|208',
    'a total and a place under each date': `|2 Apr 2026||16 Apr 2026|\nName|Score|Pos|Score|Pos\nAnn Lee|201|1|208|1\nBo Tan|158|3|157|2\nCy Ng|171|2`,
    'players across':
      'Date|Ann Lee|Bo Tan|Cy Ng|Total|Notes\n2 Apr 2026|201|158|171|530\n16 Apr 2026|208|157|abs|365|wet\nTotal|409|315|171|895\nAverage|204.5|157.5|171',
    'players across from an empty corner':
      '|Ann Lee|Bo Tan|Cy Ng\n46114|201|158|171\n46128|208|157',
    'other players across for each night':
      '|Ann Lee|Bo Tan|Cy Ng\n2 Apr 2026|201|158|171\n\n|Bo Tan|Ann Lee\n16 Apr 2026|157|208',
    ...Object.fromEntries(
      ['Total', 'Score', 'Point'].map((heading) => [
        `a list headed ${heading}`,
        `Date|Name|${heading}\n${Object.entries(TOTALS)
          .map(([key, total]) => `${key.replace(' ', '|')}|${parseInt(total)}`)
          .join('\n')}`,
      ]),
    ),
  }),
)('reads totals from %s, and asks for their games', (_, file) => {
  const layout = layoutOf(file, { games: 2 });
  expect(faultsOf(layout)).toEqual([]);
  expect(resultsOf(layout)).toEqual(TOTALS);
  expect(faultsOf(layoutOf(file))).toEqual([expect.stringMatching(/ games-not-given$/)]);
});

it.each([
  ['a row of the grid', `Name|2 Apr 2026|16 Apr 2026\nGames|2|2\n${BY_NIGHT}`],
  ['the title', `Shield (2 games a night)\nName|2 Apr 2026|16 Apr 2026\n${BY_NIGHT}`],
  ['words in the title', `Two games a night\nName|2 Apr 2026|16 Apr 2026\n${BY_NIGHT}`],
  ['a column', 'Date|Games|Ann Lee|Bo Tan|Cy Ng\n2 Apr 2026|2|201|158|171\n16 Apr 2026|2|208|157'],
])('takes the count of games from %s, before the one that is given', (_, file) => {
  expect(resultsOf(layoutOf(file, { games: 6 }))).toEqual(TOTALS);
});

it('takes another count of games for a single night', () => {
  const choices = { nights: [{ date: '2026-04-16', games: 3 }] };
  const layout = layoutOf('Name|2 Apr 2026|16 Apr 2026\nAnn|201|208', { games: 2, choices });
  expect(Object.values(resultsOf(layout))).toEqual(['201/2', '208/3']);
  expect(layout.uncountedNights).toEqual([{ date: '2026-04-02', games: 2 }, ...choices.nights]);
});

it.each(['Max', 'Best', 'Min', 'Average Joe', 'May', 'Top'])('keeps a player called %s', (name) => {
  const layout = layoutOf(`Name|2 Apr 2026\nAnn|201\nBo|158\n${name}|201\nTotal|560`, { games: 2 });
  expect(faultsOf(layout)).toEqual([]);
  expect(resultsOf(layout)[`2026-04-02 ${name}`]).toBe('201/2');
  const across = layoutOf(`Date|Ann|Bo|${name}\n2 Apr 2026|201|158|201`, { games: 2 });
  expect(resultsOf(across)[`2026-04-02 ${name}`]).toBe('201/2');
});

describe('what is given once', () => {
  const detailsOf = (file, heading) =>
    layoutOf(file, { games: 2 }).lines.map(({ texts }) => texts[heading]);

  it("holds for a night's rows, and for a team's", () => {
    const file =
      'Date|Tournament|Team|Name|G1\n2 Apr 2026|Pairs|Reds|Ann|90\n|||Bo|90\n||Blues|Cy|90\n|||Di|90\n16 Apr 2026|||Ann|90\n|||Bo|90';
    expect(detailsOf(file, 'Tournament')).toEqual([
      'Pairs',
      'Pairs',
      'Pairs',
      'Pairs',
      undefined,
      undefined,
    ]);
    expect(detailsOf(file, 'Team')).toEqual([
      'Reds',
      'Reds',
      'Blues',
      'Blues',
      undefined,
      undefined,
    ]);
  });

  it('does not, where it is given in each row that it holds for', () => {
    const file = `Date|Team|Name|G1\n${each('2 Apr 2026', 'Reds|Ann|90\nReds|Bo|90\n|Cy|90')}`;
    expect(detailsOf(file, 'Team')).toEqual(['Reds', 'Reds', undefined]);
  });

  it('can be the name of a cup, or a line above the guests', () => {
    const grid = 'Name|2 Apr 2026|Spring Cup 16 Apr 2026\nAnn|201|208\nGuests\nBo|158';
    expect(detailsOf(grid, 'Tournament')).toEqual([undefined, 'Spring Cup', undefined]);
    expect(detailsOf(grid, 'Guest')).toEqual([undefined, undefined, 'yes']);
    expect(detailsOf('March Cup, Thursday 2 April 2026\nName|G1\nAnn|90', 'Tournament')).toEqual([
      'March Cup',
    ]);
  });
});
