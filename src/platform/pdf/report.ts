import { sum } from 'es-toolkit';
import type { Cell, Table } from '../sheets/sheet';
import { INK, inset, Paper, type Area } from './paper';
import type { PaperSize } from './paper-size';
import type { PrintedPdf } from './printed-pdf';

const ROW_HEIGHT = 18;
const PADDING = 4;
const CELL = { size: 10.5, bold: false };
const HEADING = { size: 9, bold: true };
const WIDEST_TEXT = 150;

export interface Report {
  title: string;
  subtitle: string;
  tables: (Table & { onNewPage?: boolean })[];
}

/** Tables one after another, each page under the report's title and its table's headings. */
export function printReport(
  size: PaperSize,
  { title, subtitle, tables }: Report,
): Promise<PrintedPdf> {
  const paper = new Paper(size, title);
  let page!: Area;
  let y = 0;
  let pages = 0;
  const strip = (height: number): Area => ({ ...page, y: (y += height) - height, height });
  const hasRoom = (height: number): boolean => y + height <= page.y + page.height;

  function newPage(): void {
    page = paper.newPage();
    y = page.y;
    paper.write(title, strip(28), { size: 20, bold: true });
    const under = strip(20);
    paper.write(subtitle, { ...under, width: under.width - 50 }, { size: 11, colour: INK.grey });
    if (++pages > 1) paper.write(`Page ${pages}`, under, { colour: INK.grey, align: 'right' });
  }

  newPage();
  for (const table of tables) {
    const { widths, scale } = fitColumns(paper, table, page.width);
    const writeRow = (texts: string[], area: Area, { size, bold }: typeof CELL): void => {
      for (const [index, text] of texts.entries()) {
        const cell = { ...area, x: area.x + sum(widths.slice(0, index)), width: widths[index]! };
        const align = table.columns[index]!.kind === 'number' ? 'right' : 'left';
        paper.write(text, inset(cell, PADDING * scale), { size: size * scale, bold, align });
      }
    };
    const writeHeadings = (): void => {
      strip(10);
      paper.write(table.title, strip(22), { size: 13, bold: true });
      const area = strip(ROW_HEIGHT);
      writeRow(
        table.columns.map(({ heading }) => heading),
        area,
        HEADING,
      );
      paper.underline(area, 1);
    };

    // A short table is not split over two pages.
    if (table.onNewPage || !hasRoom(50 + ROW_HEIGHT * Math.min(table.rows.length, 8))) newPage();
    writeHeadings();
    for (const [index, row] of table.rows.entries()) {
      if (!hasRoom(ROW_HEIGHT)) {
        newPage();
        writeHeadings();
      }
      const area = strip(ROW_HEIGHT);
      if (index % 2 === 1) paper.shade(area);
      writeRow(row.map(display), area, CELL);
    }
  }
  return paper.finish();
}

/** Figures come rounded already. */
function display(cell: Cell): string {
  return String(cell ?? '');
}

/**
 * Figures get the room that they need, and the columns of text share what is left. Where that is
 * too little, the whole table is set smaller by `scale`, so that all its figures are of one size.
 */
function fitColumns(
  paper: Paper,
  { columns, rows }: Table,
  total: number,
): { widths: number[]; scale: number } {
  const natural = columns.map((column, index) => {
    const texts = rows.map((row) => display(row[index] ?? null));
    const longest = texts.sort((a, b) => b.length - a.length).slice(0, 5);
    const widths = longest.map((text) => paper.widthOf(text, CELL));
    const heading = paper.widthOf(column.heading, HEADING);
    return Math.min(WIDEST_TEXT, Math.max(heading, ...widths)) + 3 * PADDING;
  });
  const isText = columns.map(({ kind }) => kind !== 'number');
  const forText = sum(natural.filter((_, index) => isText[index]));
  const forFigures = sum(natural) - forText;
  const textShare = Math.max(total - forFigures, Math.min(forText, total / 3));
  const scale = forFigures > 0 ? (total - textShare) / forFigures : 1;
  const widths = natural.map(
    (width, index) => width * (isText[index] ? textShare / forText : scale),
  );
  return { widths, scale };
}
