import { memoize } from 'es-toolkit';

export const FILE_LIMITS = {
  bytes: 20 * 1024 * 1024,
  rows: 200_000,
  columns: 1000,
  cells: 5_000_000,
  unpackedBytes: 200 * 1024 * 1024,
};

/** What a CSV file can be said to be in. */
export const CODE_PAGES = [
  ...(['windows-1252', 'windows-1250', 'windows-1251', 'windows-1253', 'windows-1254'] as const),
  ...(['windows-1257', 'windows-874', 'macintosh', 'gbk', 'big5', 'shift_jis', 'euc-kr'] as const),
];
export type CodePage = (typeof CODE_PAGES)[number];

/** Stands in a cell whose formula has no saved value. */
export const UNSAVED_FORMULA = '#FORMULA?';

export interface Row {
  /** The spreadsheet's own number for it. */
  number: number;
  cells: string[];
}

/** A sheet as it was read. Each cell is text, and a date cell is YYYY-MM-DD. */
export interface Sheet {
  /** Null for a CSV file. */
  name: string | null;
  /** Those that are not empty. */
  rows: Row[];
  /** A hidden sheet has its name, and no rows. */
  isHidden?: boolean;
  /** Whether a date's bare number counts its days from 1904, and not from 1900. */
  countsFrom1904?: boolean;
}

export interface Column {
  heading: string;
  kind?: 'number' | 'date';
  /** For display. A spreadsheet's cell keeps the whole number. */
  decimals?: number;
  /** Its numbers are money, in this currency. */
  currency?: string;
}

export type Cell = string | number | null;

/** A table to be written, as CSV, xlsx or PDF. */
export interface Table {
  title: string;
  columns: Column[];
  rows: Cell[][];
  /** Its last row is set in bold. */
  endsInTotal?: boolean;
}

/** As it is read. Figures other than money come rounded already. */
export function cellInWords(cell: Cell, { currency, decimals }: Column): string {
  if (!currency || typeof cell !== 'number') return String(cell ?? '');
  return groupedFormat(decimals ?? 0).format(cell);
}

const groupedFormat = memoize(
  (decimals: number) => new Intl.NumberFormat('en', { minimumFractionDigits: decimals }),
);

// A spreadsheet would run CSV text that starts so. An apostrophe goes before it, and comes off again.
export function escapeFormula(text: string): string {
  return /^'*[=+\-@\t\r]/.test(text) ? `'${text}` : text;
}

export function unescapeFormula(text: string): string {
  return /^'+[=+\-@]/.test(text) ? text.slice(1) : text;
}
