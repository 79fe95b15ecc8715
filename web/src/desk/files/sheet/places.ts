import type { FaultDto, SheetDto } from '../../../api/schema';

/** A sheet, a row or a cell. A CSV file's one sheet has no name. */
export interface Place {
  sheet?: string;
  row?: number;
  column?: number;
}

export function asksAboutRow({ pointer }: FaultDto): boolean {
  return pointer === '/choices/rows';
}

/** Where the fault is mended: for a question about a whole row, at its number. */
export function placeOf(fault: FaultDto): Place {
  const { sheet, row, columnNumber } = fault;
  return { sheet, row, column: asksAboutRow(fault) ? undefined : columnNumber };
}

export function isIn({ name }: SheetDto, { sheet }: Pick<Place, 'sheet'>): boolean {
  return (name ?? undefined) === sheet;
}

/** 1 is A, and 27 is AA. */
export function columnLetters(column: number): string {
  const before = Math.floor((column - 1) / 26);
  return (before > 0 ? columnLetters(before) : '') + String.fromCharCode(65 + ((column - 1) % 26));
}

/** Such as "2025, cell C7" or "row 7". */
export function placeInWords({ sheet, row, column }: Place): string {
  const letters = column && columnLetters(column);
  const inRow = letters ? `cell ${letters}${row}` : `row ${row}`;
  const inSheet = row ? inRow : letters && `column ${letters}`;
  return [sheet, inSheet].filter(Boolean).join(', ');
}
