import { faultsOf, layoutOf } from '../../../../../../test/support/layouts';

const across = (dates, title = '', name = 'Name') =>
  `${title}\n${name}|${dates}\nAnn|${dates.replace(/[^|]+/g, '200')}`;
const read = (file, settings?) => {
  const layout = layoutOf(file, { games: 2, ...settings });
  return layout.faults.length > 0
    ? faultsOf(layout).join()
    : layout.lines.map(({ texts }) => texts.Date).join();
};

it.each([
  ...[
    '2026-03-19',
    '2026/3/19',
    '20260319',
    '2026-03-19T00:00:00Z',
    '2026-03-19 19:30',
    '2026 Mar 19',
  ],
  ...[
    '19/3/2026',
    '19.3.26',
    '19. 3. 2026',
    '3/19/26',
    '19/3 2026',
    "'19-03-2026",
    '3/19/2026 7:30 PM',
  ],
  ...[
    '19 Mar 2026',
    '19-Mar-26',
    'Thu 19th of March, 2026',
    'March 19, 2026',
    "Mar. 19 '26",
    '19MAR2026',
  ],
  ...['19. marts 2026', 'torsdag den 19. mar. 2026 kl. 19.30', '46100', '46100,5'],
  ...[
    '19/3/2569',
    '2569-03-19',
    '19 มีนาคม 2569',
    '19 มี.ค. 69',
    '19-มี.ค.-69',
    'วันพฤหัสบดีที่ ๑๙ มีนาคม พ.ศ. ๒๕๖๙',
    '19 มี.ค. 2026',
  ],
])('reads %s', (date) => {
  expect(read(`Date|Name|G1\n${date}|Ann|90`)).toBe('2026-03-19');
  expect(read(across(date))).toBe('2026-03-19');
});

it.each([
  '30 Feb 2026',
  '2026-19-03',
  '19-20 March 2026',
  'March 2026',
  '13/13/2026',
  'soon',
  '104',
])('refuses %s', (date) => {
  expect(read(`Date|Name|G1\n${date}|Ann|90`)).toMatch(/^A2 .* is no real date/);
});

it('has a leap day in a Buddhist year that is no multiple of four', () => {
  expect(read(across('29/2/2567'))).toBe('2024-02-29');
});

it.each([
  ['19/3/69', 'ชื่อ', {}, '2026-03-19'],
  ['19/3/1969', 'ชื่อ', {}, '2026-03-19'],
  ['1969-03-19', 'ชื่อ', {}, '1969-03-19'],
  ['1943-03-19', 'Name', {}, '1943-03-19'],
  ['19/3/26', 'ชื่อ', {}, '2026-03-19'],
  ['19/3/98', 'ชื่อ', {}, '1998-03-19'],
  ['19/3/69|5/3/2569', 'Name', {}, '2026-03-19,2026-03-05'],
  ['19/3/69', 'Name', {}, 'B1 era-not-given'],
  ['19/3/69', 'Name', { era: 'buddhist' }, '2026-03-19'],
  ['19/3/69', 'ชื่อ', { era: 'common' }, '1969-03-19'],
  ['19/3/85', 'Name', {}, '1985-03-19'],
])('finds the era of %s under %s with %j', (dates, name, settings, expected) => {
  expect(read(across(dates, '', name), settings)).toBe(expected);
});

it.each([
  ['6 Nov|4 Dec|8 Jan', 'Season 2025/26', {}, '2025-11-06,2025-12-04,2026-01-08'],
  ['8 Jan|4 Dec|6 Nov', '2025-2026', {}, '2026-01-08,2025-12-04,2025-11-06'],
  ['4 Sep|2 Oct', '2025/26', {}, '2025-09-04,2025-10-02'],
  ['5 Feb|19 Nov', 'ปี 2569', {}, '2026-02-05,2026-11-19'],
  ['5/3|19/3', 'Shield 2026', {}, '2026-03-05,2026-03-19'],
  ['4 Dec 2025|8 Jan', '', {}, '2025-12-04,2026-01-08'],
  ['4 Dec|8 Jan', '', { year: 2025 }, '2025-12-04,2026-01-08'],
  ['4 Dec|8 Jan', '', {}, 'B1 year-not-given'],
  ['4 Dec|8 Jan', 'Shield 2026', {}, 'B2 year-not-given'],
  ['2 Apr|7 May', '2025/26', {}, 'B2 year-not-given'],
])('finds the years of %s under "%s" with %j', (dates, title, settings, expected) => {
  expect(read(across(dates, title), settings)).toBe(expected);
});

it('doubts a date cell of 1969, which a spreadsheet makes of a typed 69', () => {
  expect(read({ Scores: across('1969-03-19', '', 'ชื่อ') })).toBe('2026-03-19');
  expect(read({ Scores: across('1969-03-19') })).toBe('B1 era-not-given');
});

it('takes no month and year for a day', () => {
  expect(read(across('Jan 26|Feb 26', 'Shield 2026'))).toMatch(/^B2 "Jan 26" could be a month/);
  expect(read(across('Dec-25|Jan-26'), { year: 2025 })).toMatch(/^B1 "Dec-25" could be a month/);
});

it('asks once for the order of day and month, unless any sheet shows it', () => {
  expect(read(across('5/3/2026|2/4/2026'))).toBe('B1 date-order-not-given');
  expect(read(across('5/3/2026'), { dateOrder: 'mdy' })).toBe('2026-05-03');
  expect(read({ One: across('5/3/2026'), Two: across('19/3/2026') })).toBe('2026-03-05,2026-03-19');
});

it('uses the date that is given only where the file has none', () => {
  const file = { One: 'Name|G1\nAnn|90', Two: '2 April 2026\nName|G1\nAnn|90' };
  expect(read(file, { date: '2026-03-19' })).toBe('2026-03-19,2026-04-02');
});
