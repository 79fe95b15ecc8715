import { sumBy, uniq } from 'es-toolkit';
import { FILE_LIMITS, type Sheet } from '../../../../platform/sheets/sheet';
import { MOST_BOARD_ROWS, MOST_CARDS, refuseIfOver } from '../limits';
import type { FileNightDto } from '../preview.dto';
import type { FileFault } from './file-fault';
import type { Line } from './line';
import { withLongCellsCut } from './long-cells';
import type { ImportKind } from './meanings';
import { countGames } from './nights/count-games';
import { dateLines } from './nights/date-lines';
import { passOverOtherFigures, passOverStandings } from './nights/other-tables';
import { checkRepeatedTotals } from './nights/repeated-totals';
import type { LayoutSettings } from './settings';
import { prepareSheet } from './sheets/prepare-sheet';
import { readSheet, type ReadSheet } from './sheets/read-sheet';
import { viewOf, type SheetView } from './sheets/sheet-view';
import { standingsDownloads } from './sheets/standings-download';
import { settleUnread } from './sheets/unread-sheets';
import { labelOf } from './tables/table';
import { Vocabulary } from './words/vocabulary';

export interface Layout {
  lines: Line[];
  faults: FileFault[];
  /** Rows under headings that hold no result and no name to add. */
  idleRows: number;
  /** The labels of the rows that were taken for summaries. */
  summaries: string[];
  ignoredColumns: string[];
  ignoredSheets: string[];
  uncountedNights: FileNightDto[];
  /** The sheets as they were understood. */
  views: () => SheetView[];
}

/** Finds the tables in a file's sheets, however they are laid out, and reduces them to plain lines. */
export function readLayout(file: Sheet[], kind: ImportKind, settings: LayoutSettings): Layout {
  const words = new Vocabulary(kind, settings);
  refuseIfLongBoard(file, kind, settings);
  const count =
    kind === 'honours' ? counter(MOST_BOARD_ROWS, 'past winners') : counter(MOST_CARDS, 'cards');
  const sheets = file
    .filter(({ rows, isHidden }) => rows.length > 0 || isHidden)
    .map((sheet) => readSheet(prepareSheet(sheet, settings, words), words, count));
  settleUnread(sheets, kind);
  const open = sheets.filter(({ unread }) => !unread);
  const rows = sumBy(
    open.flatMap(({ tables }) => tables),
    ({ table }) => table.body.length,
  );
  refuseIfOver(rows, FILE_LIMITS.rows, 'rows');

  const ofResults = kind === 'results' ? open : [];
  passOverOtherFigures(ofResults);
  passOverStandings(ofResults);
  const dates = dateLines(ofResults, settings, {
    isThai: hasThai(open),
    isWorkbook: file.some(({ name }) => name !== null),
  });
  checkRepeatedTotals(ofResults);
  const uncountedNights = countGames(ofResults, settings);

  const read = open.filter(({ unread }) => !unread);
  const tables = read.flatMap((sheet) => sheet.tables);
  const ignored = tables.flatMap(({ table }) =>
    table.columns
      .filter(
        ({ meaning, heading, contents }) =>
          (meaning ?? 'Not read') === 'Not read' &&
          (heading || contents.figures + contents.texts > 0),
      )
      .map((column) => labelOf(table, column)),
  );
  const layout: Layout = {
    lines: tables.flatMap(({ lines }) =>
      lines.map((line) => {
        const { sheet, number, shape } = line;
        return { sheet, number, shape, texts: withLongCellsCut(line) };
      }),
    ),
    faults: read.length > 0 ? read.flatMap(faultsOf) : [{ reason: nothingToRead(sheets) }],
    idleRows: sumBy(
      tables,
      ({ table, roles }) => table.body.filter(({ number }) => roles.get(number) !== 'data').length,
    ),
    summaries: uniq(tables.flatMap(({ summaries }) => summaries)),
    ignoredColumns: uniq(ignored),
    ignoredSheets: sheets.flatMap(({ sheet, unread }) => (unread && sheet.name) ?? []),
    uncountedNights,
    views: () => sheets.map((sheet) => viewOf(sheet, dates, settings.query.date)),
  };
  const faults = kind === 'results' ? standingsDownloads(file, settings.query.skipSheet) : [];
  return faults.length > 0 ? { ...layout, lines: [], uncountedNights: [], faults } : layout;
}

/** Quickly, before any row is looked at. */
function refuseIfLongBoard(file: Sheet[], kind: ImportKind, { query }: LayoutSettings): void {
  if (kind !== 'honours') return;
  const wanted = file.filter(({ name }) => !query.skipSheet?.includes(name ?? ''));
  refuseIfOver(
    sumBy(wanted, ({ rows }) => rows.length),
    MOST_BOARD_ROWS,
    'rows of past winners',
  );
}

/** A row of a grid holds many, so the limit on rows does not bound them. */
function counter(most: number, things: string): (more: number) => void {
  let count = 0;
  return (more) => refuseIfOver((count += more), most, things);
}

function hasThai(sheets: ReadSheet[]): boolean {
  const isThai = (text: string): boolean => /\p{Script=Thai}/u.test(text);
  return sheets.some(
    ({ sheet }) => isThai(sheet.name ?? '') || sheet.rows.some(({ cells }) => cells.some(isThai)),
  );
}

function faultsOf({ sheet, tables, faults }: ReadSheet): FileFault[] {
  const all = [...tables.flatMap((table) => table.faults), ...faults];
  return sheet.name === null ? all : all.map((fault) => ({ sheet: sheet.name!, ...fault }));
}

function nothingToRead(sheets: ReadSheet[]): string {
  if (sheets.length === 0) return 'The file has no rows.';
  return 'No sheet is left to read. A hidden one is read once it is unhidden.';
}
