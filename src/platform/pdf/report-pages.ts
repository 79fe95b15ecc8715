import { sum } from 'es-toolkit';
import { cellInWords, type Cell, type Table } from '../sheets/sheet';
import type { Paper } from './paper';
import { INK, inset, type Area, type Style } from './surface';

export const ROW_HEIGHT = 18;
/** The gap above a table, its title, and its columns' headings. */
export const TABLE_HEAD_HEIGHT = 48;
const PADDING = 4;
const CELL = { size: 10.5 };
const HEADING = { size: 9, bold: true };
const WIDEST_TEXT = 150;
/** Columns of figures are spread this far where there is room, which brings them near the names. */
const MOST_SPREAD = 1.5;
/** A table of no more rows than this is not split over two pages. */
const SHORT_TABLE = 8;

interface ReportLook {
  title: string;
  subtitle: string;
  /** Of titles and headings. */
  colour?: string;
  /** Behind every other row. */
  stripe?: string;
}

interface TableLook {
  rowHeight?: number;
  /** The index of a row that has a heavy rule under it. */
  ruledUnder?: number;
  isBold?: (row: Cell[], column: number) => boolean;
}

/** Hands out a report's room from the top down, and turns the page when that runs out. */
export class ReportPages {
  private page: Area;
  private y: number;
  private number = 1;

  constructor(
    private readonly paper: Paper,
    private readonly look: ReportLook,
  ) {
    this.page = paper.newPage();
    this.y = this.page.y;
  }

  /** What is left of this page. */
  get rest(): Area {
    return { ...this.page, y: this.y, height: this.page.y + this.page.height - this.y };
  }

  /** The next strip, on a new page if this one has no room for it. */
  take(height: number): Area {
    this.makeRoom(height);
    const strip = { ...this.rest, height };
    this.y += height;
    return strip;
  }

  turn(): void {
    this.page = this.paper.newPage();
    this.y = this.page.y;
    this.number++;
    this.writeTitle();
  }

  writeTitle(): void {
    const { paper, number } = this;
    const { title, subtitle, colour } = this.look;
    paper.write(title, this.take(28), { size: 20, bold: true, colour });
    const under = this.take(20);
    paper.write(subtitle, { ...under, width: under.width - 50 }, { size: 11, colour: INK.grey });
    if (number > 1) paper.write(`Page ${number}`, under, { colour: INK.grey, align: 'right' });
  }

  table(table: Table, { rowHeight = ROW_HEIGHT, ruledUnder, isBold }: TableLook = {}): void {
    const { paper } = this;
    const { colour, stripe = INK.shade } = this.look;
    const { widths, scale } = fitColumns(paper, table, this.page.width);
    const writeCell = (text: string, column: number, row: Area, style: Style): void => {
      const cell = { ...row, x: row.x + sum(widths.slice(0, column)), width: widths[column]! };
      const align = table.columns[column]!.kind === 'number' ? 'right' : 'left';
      const size = Math.min(style.size! * scale, rowHeight * 0.7);
      paper.write(text, inset(cell, PADDING * scale), { ...style, size, align });
    };
    const writeHead = (): void => {
      this.take(TABLE_HEAD_HEIGHT - 22 - ROW_HEIGHT);
      paper.write(table.title, this.take(22), { size: 13, bold: true, colour });
      const row = this.take(ROW_HEIGHT);
      for (const [column, { heading }] of table.columns.entries())
        writeCell(heading, column, row, { ...HEADING, colour });
      paper.box({ ...row, y: row.y + row.height - 1, height: 1 }, colour ?? INK.black);
    };

    this.makeRoom(TABLE_HEAD_HEIGHT + rowHeight * Math.min(table.rows.length, SHORT_TABLE));
    writeHead();
    for (const [index, cells] of table.rows.entries()) {
      if (this.makeRoom(rowHeight)) writeHead();
      const row = this.take(rowHeight);
      if (index % 2 === 1) paper.box(row, stripe);
      if (index === ruledUnder)
        paper.box({ ...row, y: row.y + row.height - 2, height: 2 }, colour ?? INK.black);
      const isTotal = table.endsInTotal && index === table.rows.length - 1;
      for (const [column, cell] of cells.entries()) {
        const style = { ...CELL, bold: isTotal || isBold?.(cells, column) };
        writeCell(cellInWords(cell, table.columns[column]!), column, row, style);
      }
    }
  }

  /** Says whether it turned the page. */
  private makeRoom(height: number): boolean {
    const isFull = height > this.rest.height + 0.01;
    if (isFull) this.turn();
    return isFull;
  }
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
    const texts = rows.map((row) => cellInWords(row[index] ?? null, column));
    const longest = texts.sort((a, b) => b.length - a.length).slice(0, 5);
    const widths = longest.map((text) => paper.widthOf(text, CELL));
    const heading = paper.widthOf(column.heading, HEADING);
    return Math.min(WIDEST_TEXT, Math.max(heading, ...widths)) + 3 * PADDING;
  });
  const isText = columns.map(({ kind }) => kind !== 'number');
  const forText = sum(natural.filter((_, index) => isText[index]));
  const forFigures = sum(natural) - forText;
  const roomyFigures = Math.min(MOST_SPREAD * forFigures, total - Math.max(forText, total / 3));
  const figuresShare = Math.max(forFigures, roomyFigures);
  const textShare = Math.max(total - figuresShare, Math.min(forText, total / 3));
  const spread = forFigures > 0 ? (total - textShare) / forFigures : 1;
  const widths = natural.map(
    (width, index) => width * (isText[index] ? textShare / forText : spread),
  );
  return { widths, scale: Math.min(1, spread) };
}
