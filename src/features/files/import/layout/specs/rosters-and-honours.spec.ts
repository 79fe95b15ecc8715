import { faultsOf, layoutOf, settingsOf, sheetsOf } from '../../../../../../test/support/layouts';
import { guessKind } from '../sheets/guess-kind';

function read(kind, file, headings) {
  const layout = layoutOf(file, {}, kind);
  expect(faultsOf(layout)).toEqual([]);
  expect(guessKind(sheetsOf(file), settingsOf())).toBe(kind);
  return layout.lines.map(({ texts }) => headings.map((heading) => texts[heading]).join(' '));
}

it.each(
  Object.entries({
    'names alone': 'Ann Lee\nAnn Tan',
    'names under a title, and over a count':
      'Harbour Club\nAs of May 2026\nAnn Lee\nAnn Tan\nTotal: 2',
    'a numbered list': '1. Ann Lee\n2. Ann Tan',
    'numbers beside names': '1|Ann Lee\n2|Ann Tan',
    'names beside emails': 'Ann Lee|lee@example.test\nAnn Tan|tan@example.test',
    'names beside emails and phones':
      'Ann Lee|lee@example.test|081 222 3330\nAnn Tan|tan@example.test|+45 12 34 56 78',
    'names under labels': 'Committee\nAnn Lee\nOrdinary members\nAnn Tan\nUpdated March 2026',
    'first and last names': 'Order|First Name|Last Name\n1|Ann|Lee\n2|Ann|Tan',
    'Danish headings':
      'Medlemsnr.|Fornavn|Efternavn|Indmeldt\n101|Ann|Lee|2 Apr 2020\n102|Ann|Tan|9 Apr 2021',
    'Thai headings': 'ลำดับ|ชื่อ|นามสกุล\n1|Ann|Lee\n2|Ann|Tan',
    'an unknown heading over the names': 'Mitglied|E-mail\nAnn Lee|lee@example.test\nAnn Tan|',
    'two lists side by side': 'Name||Name\nAnn Lee||Ann Tan',
    'a workbook with notes': {
      'Read me': 'Ask first',
      Members: 'Name\nAnn Lee\nAnn Tan',
      Sheet3: 'The dice are kept behind the bar',
    },
  }),
)('reads a roster of %s', (_, file) => {
  expect(read('players', file, ['Player'])).toEqual(['Ann Lee', 'Ann Tan']);
});

it('takes those under a line "Guests" for guests', () => {
  expect(read('players', 'Members\nAnn\nGuests\nBo', ['Player', 'Guest'])).toEqual([
    'Ann ',
    'Bo yes',
  ]);
});

it.each(['Ann|Lee\nAnn|Tan', 'Bo Tan\nCy Ng\nLee|Ann'])(
  'asks about text beside the names of %j',
  (file) => {
    expect(faultsOf(layoutOf(file, {}, 'players'))).toEqual([
      expect.stringMatching(/columns-not-understood$/),
    ]);
  },
);

it.each(
  Object.entries({
    'a list':
      'Year|Trophy|Winner|Runner-up\n1998|Shield|Ann|Di\n1998|Balut Cup|Bo|Di\n1999|Shield|Cy|',
    'a year once for its rows': 'År|Pokal|Vinder\n1998|Shield|Ann\n|Balut Cup|Bo\n1999|Shield|Cy',
    'a column for each trophy': 'Roll of honour\nYear|Shield|Balut Cup\n1998|Ann|Bo\n1999|Cy|-',
    'a column for each year': 'Trophy|1998|1999\nShield|Ann|Cy\nBalut Cup|Bo',
    'a table for each trophy':
      'Shield: past winners\nYear|Winner\n1998|Ann\n1999|Cy\n\nBalut Cup 1998-\nYear|Name\n1998|Bo',
    'a sheet for each trophy': {
      Shield: 'Season|Champion\n1998|Ann\n1999|Cy',
      'Balut Cup': 'Year|Winner\n1998|Bo',
    },
  }),
)('reads past winners from %s', (_, file) => {
  expect(read('honours', file, ['Year', 'Trophy', 'Player']).sort()).toEqual([
    '1998 Balut Cup Bo',
    '1998 Shield Ann',
    '1999 Shield Cy',
  ]);
});

it.each([
  'Name|2 Apr 2026\nAnn|200',
  'Date|Player|Game 1',
  'Datum|Spieler|Wurf\n2 Apr 2026|Ann|90',
  '|Ann|Bo\n46114|200|190',
])('takes %j for results', (file) => {
  expect(guessKind(sheetsOf(file), settingsOf())).toBe('results');
});
