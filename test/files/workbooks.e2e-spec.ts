import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readSheets } from '../../src/platform/sheets/read-sheets';
import { UNSAVED_FORMULA } from '../../src/platform/sheets/sheet';

const FIXTURES = join(__dirname, '../fixtures/workbooks');
const FIRST_SHEET = 'xl/worksheets/sheet1.xml';
const DAY = '2026-03-19';

const fixture = (name) => readFileSync(join(FIXTURES, name));
const linesOf = ({ rows }) => rows.map(({ number, cells }) => `${number} ${cells.join('|')}`);
const zipOf = (name, text = '') => zipSync({ [name]: strToU8(text) });

function edited(name, part, pattern, replacement) {
  const parts = unzipSync(fixture(name));
  const xml = strFromU8(parts[part]);
  expect(xml).toMatch(pattern);
  return zipSync({ ...parts, [part]: strToU8(xml.replace(pattern, replacement)) }, { level: 1 });
}
const xlsxOf = (rows, after = '') =>
  edited(
    'from-1904.xlsx',
    FIRST_SHEET,
    /<sheetData>.*<\/sheetData>/,
    `<sheetData>${rows}</sheetData>${after}`,
  );
const odsOf = (rows) =>
  edited('from-1904.ods', 'content.xml', /<table:table-row.*<\/table:table-row>/, rows);

describe.each(['xlsx', 'ods', 'xls'])('an .%s file that LibreOffice saved', (format) => {
  let sheets;
  const sheet = (name) => sheets.find((each) => each.name === name);
  beforeAll(async () => (sheets = await readSheets(fixture(`awkward.${format}`))));

  it('gives a day for each date cell, and for no other', () => {
    expect(linesOf(sheet('Dates'))).toEqual([
      `1 Plain|${DAY}`,
      `2 Early|${DAY}`,
      `3 Late|${DAY}`,
      `4 Month alone|${DAY}`,
      `5 Thai format|${DAY}`,
      '6 Buddhist year|2569-03-19',
      '7 Formula|2026-04-02',
      '8 Time|19:30',
      '9 Number|46100',
    ]);
    expect(sheet('Dates').countsFrom1904).toBe(false);
  });

  it('may count its days from 1904', async () => {
    expect(await readSheets(fixture(`from-1904.${format}`))).toEqual([
      { name: 'Dates', rows: [{ number: 1, cells: [DAY, '44638'] }], countsFrom1904: true },
    ]);
  });

  it('gives the value of each cell, with no comment or drawing', () => {
    expect(linesOf(sheet('Cells'))).toEqual([
      '1 Errors|#DIV/0!|#N/A|#VALUE!',
      '2 Formulas||0|Ann Lee|true',
      '3 Noise|104|3|95.925|123456789012345',
      '4 Notes|Søren||98',
      '5 Text|007|สมชาย|A & B <c>|Two\nlines',
      '6 Drawings||98|99',
      '7 Alike|90|90|90',
      '8 Twice|1',
      '9 Twice|1',
    ]);
  });

  it('gives only the name of a hidden sheet', () => {
    expect(sheets.filter(({ isHidden }) => isHidden)).toEqual([
      { name: 'Old & hidden', rows: [], isHidden: true },
    ]);
  });

  it('copies a merged cell down into the rows that are there, and never sideways', () => {
    expect(linesOf(sheet('Merges'))).toEqual([
      '1 Title',
      '2 Spring Cup||Ann',
      '3 Spring Cup||Bo',
      '5 Spring Cup||Cy',
      '6 Club night||Dee',
    ]);
  });

  it('has its grouped and hidden rows and columns read, and no cell that is only coloured', () => {
    expect(linesOf(sheet('Outline'))).toEqual([
      '1 Repeated in print|1',
      '2 Grouped|2',
      '3 Nested|3',
      '4 Hidden|4',
      '5 Coloured|5',
      '9 Last|6',
    ]);
    expect(linesOf(sheet('Coloured'))).toEqual(['1 To the end']);
  });

  it("gives three seasons' dates and totals", async () => {
    const seasons = JSON.parse(fixture('three-seasons.json').toString());
    const read = await readSheets(fixture(`three-seasons.${format}`));
    expect(read.map(({ name }) => name)).toEqual(Object.keys(seasons));
    for (const { name, rows } of read) {
      expect(rows[1].cells.slice(2, -2).filter(Boolean)).toEqual(seasons[name].dates);
      const totals = rows.map(({ cells }) => [cells[1], { total: Number(cells.at(-2)) }]);
      expect(seasons[name].players).toMatchObject(Object.fromEntries(totals.slice(-12, -2)));
    }
  });

  it('is called damaged when it is cut short', async () => {
    const half = fixture(`three-seasons.${format}`).subarray(0, 10_000);
    await expect(readSheets(half)).rejects.toThrow(/is damaged/);
  });
});

it.each(['Asia/Bangkok', 'America/Los_Angeles'])('reads the same dates in %s', async (TZ) => {
  const names = ['awkward.xlsx', 'awkward.ods', 'awkward.xls', 'openpyxl.xlsx', 'xlsxwriter.xlsx'];
  const script = `
    const { readSheets } = require(process.argv[1]);
    const reading = process.argv.slice(2).map((name) => readSheets(fs.readFileSync(name)));
    Promise.all(reading).then((all) => console.log(JSON.stringify(all)));`;
  const built = join(__dirname, '../../dist/src/platform/sheets/read-sheets.js');
  const there = execFileSync(process.execPath, ['-e', script, built, ...names], {
    cwd: FIXTURES,
    env: { ...process.env, TZ },
  });
  const here = await Promise.all(names.map((name) => readSheets(fixture(name))));
  expect(JSON.parse(there.toString())).toEqual(here);
});

describe('a workbook from another program', () => {
  it('may have a chart sheet, a very hidden one, Thai formats, and 0 for its formulas', async () => {
    const [scores, ...others] = await readSheets(fixture('xlsxwriter.xlsx'));
    expect(linesOf(scores)).toEqual([
      `1 Formulas|${UNSAVED_FORMULA}|97|#N/A|0`,
      `2 Dates|${DAY}|${DAY}|${DAY}|${DAY}`,
    ]);
    expect(others).toEqual([{ name: 'Very hidden', rows: [], isHidden: true }]);
  });

  it('may have ISO dates, and nothing for its formulas', async () => {
    const [sheet] = await readSheets(fixture('openpyxl.xlsx'));
    expect(linesOf(sheet)).toEqual([
      `1 Formulas|${UNSAVED_FORMULA}`,
      `2 Dates|${DAY}|${DAY}|${DAY}`,
    ]);
  });

  it.each([
    ['<c r="A1"><f>1+1</f></c>', UNSAVED_FORMULA],
    ['<c r="A1" t="n"><f>1+1</f><v/></c>', UNSAVED_FORMULA],
    ['<c r="A1" t="e"><v>#SPILL!</v></c>', '#SPILL!'],
    ['<c r="A1" t="d"><v>2026-03-19T00:00:00Z</v></c>', DAY],
    ['<c r="A1" t="inlineStr"><is><r><t>Sø</t></r><r><t>ren</t></r></is></c>', 'Søren'],
  ])('may hold %s', async (cell, text) => {
    const [sheet] = await readSheets(xlsxOf(`<row r="1">${cell}</row>`));
    expect(linesOf(sheet)).toEqual([`1 ${text}`]);
  });

  it('may hold an error as the number 0, in .ods', async () => {
    const file = odsOf(`<table:table-row><table:table-cell office:value-type="float"
      office:value="0"><text:p>#DIV/0!</text:p></table:table-cell></table:table-row>`);
    expect(linesOf((await readSheets(file))[0])).toEqual(['1 #DIV/0!']);
  });

  it.each([71, 72, 73, 74, 75, 78, 81])('may have the built-in Thai date format %d', async (id) => {
    const file = edited('xlsxwriter.xlsx', 'xl/styles.xml', /numFmtId="14"/, `numFmtId="${id}"`);
    expect((await readSheets(file))[0].rows[1].cells[1]).toBe(DAY);
  });
});

describe('what SheetJS would misread in .ods is refused', () => {
  it.each(['text-box.ods', 'shape.ods'])('as in %s', async (name) => {
    await expect(readSheets(fixture(name))).rejects.toMatchObject({
      message: expect.stringMatching(/anchored to a cell.*save it as \.xlsx/),
      errors: [{ sheet: 'Names', row: 2 }],
    });
  });

  it('and is read once it is saved as .xlsx', async () => {
    expect(linesOf((await readSheets(fixture('text-box.xlsx')))[0])).toEqual(['2 Ann']);
  });

  it.each(['office:value-type="float" office:value="9"', 'table:formula="of:=1+1"'])(
    'as is a cell with only %s',
    async (attributes) => {
      const file = odsOf(`<table:table-row><table:table-cell ${attributes}/></table:table-row>`);
      await expect(readSheets(file)).rejects.toThrow(/Row 1 of “Dates” .* without its text/);
    },
  );
});

function withSize(zip, size) {
  const file = Buffer.from(zip);
  const SIZE_BEFORE_NAME = 22;
  file.writeUInt32LE(size, file.lastIndexOf(FIRST_SHEET) - SIZE_BEFORE_NAME);
  return file;
}

function withAFigureChanged() {
  const file = Buffer.from(zipSync(unzipSync(fixture('from-1904.xlsx')), { level: 0 }));
  file.write('5', file.indexOf('44638'));
  return file;
}

it.each([
  ['an .xlsx with a password', () => fixture('password.xlsx'), /has a password/],
  ['an .xls with a password', () => fixture('password.xls'), /has a password/],
  [
    'an .ods with a password',
    () => zipOf('META-INF/manifest.xml', '<manifest:encryption-data>'),
    /has a password/,
  ],
  ['a changed byte', withAFigureChanged, /is damaged/],
  ['a zip that understates its size', () => withSize(fixture('from-1904.xlsx'), 99), /is damaged/],
  ['a sheet that cannot be read', () => xlsxOf('<row><c t="s"><v>9</v></c></row>'), /is damaged/],
  ['a Numbers file', () => zipOf('Index/Document.iwa'), /Numbers.*export it as \.xlsx/],
  ['an .xlsb file', () => zipOf('xl/workbook.bin'), /\.xlsb/],
  ['a Word file', () => zipOf('word/document.xml'), /a text document/],
  ['a zip of files', () => zipOf('results.csv'), /a zip of other files/],
  ['a PDF', () => Buffer.from('%PDF-1.7\n'), /a PDF/],
  ['a photo', () => Buffer.from('ffd8ffe000104a464946', 'hex'), /a picture/],
  ['a web page called .xls', () => Buffer.from('\ufeff\n<html><table><tr><td>Ann'), /a web page/],
  ['other bytes', () => Buffer.from('7f454c4602010100000000000000', 'hex'), /neither CSV nor/],
])('says what is wrong with %s', async (_, file, cause) => {
  await expect(readSheets(file())).rejects.toMatchObject({
    status: 422,
    message: expect.stringMatching(cause),
  });
});

describe('the limits', () => {
  const repeated = (rows, columns) =>
    odsOf(`<table:table-row table:number-rows-repeated="${rows}">
      <table:table-cell table:number-columns-repeated="${columns}" office:value-type="float"
        office:value="1"><text:p>1</text:p></table:table-cell></table:table-row>`);

  it.each([
    [/200 MB/, () => withSize(fixture('from-1904.xlsx'), 201 * 2 ** 20)],
    [
      /1,000 columns.*Row 1048576 of “Dates”/,
      () => xlsxOf('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
    ],
    [/200,000 rows/, () => xlsxOf('<row><c><v>1</v></c></row>'.repeat(201_000))],
    [/200,000 rows/, () => repeated(1_048_576, 16_384)],
    [/5,000,000 cells/, () => repeated(100_000, 1000)],
  ])('refuse with %s', async (limit, file) => {
    await expect(readSheets(file())).rejects.toMatchObject({
      status: 413,
      message: expect.stringMatching(limit),
    });
  });

  it('leave room for a merge of the whole sheet', async () => {
    const merge = '<mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>';
    const [sheet] = await readSheets(xlsxOf('<row r="1"><c r="A1"><v>7</v></c></row>', merge));
    expect(linesOf(sheet)).toEqual(['1 7']);
  });
});
