import { clamp, sumBy } from 'es-toolkit';
import { toDecimals } from '../../../domain/rules/rounding';
import type { Paper } from '../../../platform/pdf/paper';
import { ReportPages, ROW_HEIGHT, TABLE_HEAD_HEIGHT } from '../../../platform/pdf/report-pages';
import type { Table } from '../../../platform/sheets/sheet';
import { gap, lines, stack, type Block, type Column } from '../summary/drawing/block';
import { COLOURS, METALS } from '../summary/drawing/colours';
import { drawCrest } from '../summary/drawing/emblems';
import { podium, type Step } from '../summary/drawing/podium';

const CREST = 60;
const TIGHTEST_ROW = 12;

export interface PrintedTable extends Table {
  /** The last row above a cut's line. */
  ruledUnder?: number;
}

export interface Letterhead {
  club: string;
  crest: Uint8Array | null;
  title: string;
  subtitle: string;
}

/** Under the club's crest, and dark on white, so that it prints well in black and white. */
export class NewsletterPages {
  readonly column: Column;
  private readonly pages: ReportPages;

  constructor(
    private readonly paper: Paper,
    { club, crest, title, subtitle }: Letterhead,
  ) {
    const look = { colour: COLOURS.felt, stripe: COLOURS.paper };
    this.pages = new ReportPages(paper, { title, subtitle: `${club} · ${subtitle}`, ...look });
    const { x, y, width } = this.pages.take(CREST + 6);
    this.column = { x, width };
    drawCrest(paper, club, crest, { x, y, width: CREST, height: CREST });
    const forWords = { x: x + CREST + 12, width: width - CREST - 12 };
    stack([
      lines(paper, [club], forWords, { size: 12.5, bold: true, colour: COLOURS.oldGold }),
      lines(paper, [title], forWords, {
        size: title.length > 40 ? 16 : 24,
        bold: true,
        colour: COLOURS.felt,
      }),
      lines(paper, [subtitle], forWords, { size: 10.5, colour: COLOURS.muted }),
    ]).draw(y);
    paper.box(this.pages.take(2), COLOURS.felt);
    paper.box(this.pages.take(1.5), METALS[0].main);
  }

  add(block: Block): void {
    block.draw(this.pages.take(block.height).y);
  }

  podium(steps: Step[], noun: string, column = this.column): Block {
    const colours = { name: COLOURS.ink, figure: COLOURS.accent, note: COLOURS.muted };
    return stack([gap(12), podium(this.paper, steps, column, { scale: 0.29, noun, colours })]);
  }

  /** Rows are set closer where that gets the tables and `below` onto this page. */
  tables(tables: PrintedTable[], below = gap(0)): void {
    const room = this.pages.rest.height - below.height - tables.length * TABLE_HEAD_HEIGHT;
    const fitting = room / sumBy(tables, ({ rows }) => rows.length);
    const rowHeight = fitting < TIGHTEST_ROW ? 15 : clamp(fitting, ROW_HEIGHT);
    for (const table of tables) {
      const isRanked = table.columns[0]?.heading === 'Rank';
      this.pages.table(rounded(table), {
        rowHeight,
        ruledUnder: table.ruledUnder,
        isBold: ([rank], column) =>
          isRanked && (column === table.columns.length - 1 || (column <= 1 && isPlaced(rank))),
      });
    }
    this.add(below);
  }
}

function isPlaced(rank: unknown): boolean {
  return typeof rank === 'number' && rank <= 3;
}

/** For print. A spreadsheet keeps each figure whole, and rounds it for display itself. */
function rounded(table: Table): Table {
  const rows = table.rows.map((row) =>
    row.map((cell, index) => {
      const { decimals } = table.columns[index]!;
      return typeof cell === 'number' && decimals ? toDecimals(cell, decimals) : cell;
    }),
  );
  return { ...table, rows };
}
