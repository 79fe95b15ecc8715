import type { FilePlace } from '../file-fault';
import type { Line } from '../line';
import { dateIn, serialDateIn, type WrittenDate, type Years } from '../words/date-words';

/** A date where the file gives it: in a cell, a heading, a title or the sheet's name. */
export interface GivenDate {
  text: string;
  /** Null where it is none. */
  written: WrittenDate | null;
  /** What a title above it, or the sheet's name, says of the year. */
  years: Years | null;
  place: FilePlace;
}

/** A line of results, before the file's dates have been read together. */
export interface DraftLine extends Line {
  date: GivenDate | null;
}

/** The whole of a cell. With other figures beside it, such as "19-20 March", it is no one date. */
export function dateInCell(text: string, countsFrom1904?: boolean): WrittenDate | null {
  const written = serialDateIn(text, countsFrom1904) ?? dateIn(text);
  return written && !/\d/.test(written.rest.replace(/\(.*\)/, '')) ? written : null;
}
