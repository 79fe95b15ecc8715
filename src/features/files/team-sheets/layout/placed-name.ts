import type { Row } from '../../../../platform/sheets/sheet';
import type { FileFault } from '../../import/layout/file-fault';

/** A text, with its place in the sheet. Column A is 1. */
export interface Written {
  text: string;
  row: number;
  column: number;
}

/** What every layout is reduced to. A side is left out where the sheet does not speak of it. */
export interface PlacedName {
  name: Written;
  team?: Written | null;
  club?: Written | null;
  memberNo?: string;
}

/** What a layout's reader is told, and where it tells what it could not read. */
export interface SheetReading {
  /** Whether the roster has this name. */
  isKnown: (name: string) => boolean;
  fault: (fault: FileFault) => void;
  /** For text that is taken for no player. */
  passOver: (text: string) => void;
}

export function cellOf({ number, cells }: Row, place: number | undefined): Written | null {
  const text = place === undefined ? '' : cells[place];
  return text ? { text, row: number, column: place! + 1 } : null;
}

export function cellsOf(row: Row): Written[] {
  return row.cells.flatMap((_, place) => cellOf(row, place) ?? []);
}
