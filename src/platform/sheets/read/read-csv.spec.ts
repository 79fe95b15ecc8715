import iconv from 'iconv-lite';
import { readSheets } from '../read-sheets';

async function cellsOf(file, options?) {
  const [sheet] = await readSheets(Buffer.from(file), options);
  return sheet.rows.map(({ cells }) => cells);
}

describe.each([',', ';', '\t', '|'])('the delimiter %j', (delimiter) => {
  const quoted = (cell) => (cell.includes(delimiter) ? `"${cell}"` : cell);
  it.each([
    [
      'Danish headings and decimal commas',
      'Navn¦Spil 1¦Snit',
      'Søren¦104,0¦98,25',
      'Åse¦99,0¦97,5',
    ],
    ['decimal commas and no headings', 'Ann¦104,0¦98,0', 'Bo¦99,0¦97,0'],
    ['Thai headings', 'ชื่อ¦เกม 1', 'สมชาย¦104'],
    ['a grid of dates, with empty cells first', '¦¦5/3¦19/3', '1¦Ann¦¦400', '¦Bo¦390¦'],
    ['surnames first', 'Lee, Ann¦104', 'Tan, Bo¦99'],
    ['notes', 'Name¦G1¦Notes', 'Ann¦104¦late; paid, left', 'Bo¦99¦guest; paid'],
    ['a cell of several lines', 'Name¦Notes', 'Ann¦a,b;c|d\te\nf,g;h|i\tj'],
  ])('is found with %s', async (_, ...lines) => {
    const rows = lines.map((line) => line.split('¦'));
    const text = rows.map((cells) => cells.map(quoted).join(delimiter)).join('\r\n');
    expect(await cellsOf(text)).toEqual(rows);
  });

  it('is found under titles that have commas and semicolons', async () => {
    const titles = 'Balut, Bangkok, 2026\nKept by Ann, Bo, and Cy\nSpring; summer\n';
    const rows = await cellsOf(titles + 'Name¦G1\nAnn¦104'.replaceAll('¦', delimiter));
    expect(rows.at(-1)).toEqual(['Ann', '104']);
  });
});

it.each([
  ['a list of names', 'Ann Lee\n"Tan, Bo"\n', [['Ann Lee'], ['Tan, Bo']]],
  [
    'spaces after the commas',
    'Name, G1\n"Tan, Bo", 99',
    [
      ['Name', 'G1'],
      ['Tan, Bo', '99'],
    ],
  ],
  ['rows of their own lengths', 'a,b,\nc\nd,e,f,g', [['a', 'b', ''], ['c'], ['d', 'e', 'f', 'g']]],
  ['the delimiter that a sep= line names', 'sep=;\nTan,Bo\nLee,Ann', [['Tan,Bo'], ['Lee,Ann']]],
  ['a tab in a sep= line', 'sep=\t\nTan, Bo', [['Tan, Bo']]],
])('reads %s', async (_, text, rows) => {
  expect(await cellsOf(text)).toEqual(rows);
});

describe('the encoding', () => {
  const fileOf = (name, encoding) => iconv.encode(`Name,G1\n${name},104\n`, encoding);
  const nameIn = async (file, options?) => (await cellsOf(file, options))[1][0];

  it.each([
    ['windows-1252', ['Åse', 'Søren Ærø', 'Niño', 'Hélène', 'Käthe Größ', 'Þór', 'O’Brien']],
    ['windows-874', ['สมชาย ใจดี', 'น้อย', 'มาลี ศรีสุข']],
    ['utf-8', ['Åse', 'นก', '李']],
    ['utf-16', ['Åse', 'นก', '李']],
  ])('is found to be %s from one name', async (encoding, names) => {
    for (const name of names) expect(await nameIn(fileOf(name, encoding))).toBe(name);
  });

  it.each([
    ['windows-1250', 'Łukasz Dvořák'],
    ['windows-1251', 'Иван Петров'],
    ['windows-874', 'นก'],
    ['macintosh', 'Søren'],
    ['gbk', '王小明'],
    ['big5', '陳美玲'],
    ['shift_jis', '田中太郎'],
    ['euc-kr', '김민수'],
  ])('can be given as %s, which a Unicode file overrules', async (encoding, name) => {
    expect(await nameIn(fileOf(name, encoding))).not.toMatch(/\p{Script=Thai}/u);
    expect(await nameIn(fileOf(name, encoding), { encoding })).toBe(name);
    expect(await nameIn(fileOf(name, 'utf-8'), { encoding })).toBe(name);
  });
});
