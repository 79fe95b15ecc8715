import type { Row } from '../../../../../platform/sheets/sheet';
import type { FileFault, FilePlace } from '../file-fault';
import type { Meaning } from '../meanings';
import { dateIn, isYear } from '../words/date-words';
import { numberIn } from '../words/figures';

/** A part of a sheet under one set of headings. */
export interface Block {
  /** The rows between the block before and its headings. The nearest is last. */
  titles: Row[];
  /** One row, or two or three above each other, or none. */
  headings: Row[];
  body: Row[];
  /** How many columns to its left belong to a block beside it. */
  offset: number;
}

/** A heading that gives the columns under it their night, player, trophy or year. */
export interface Group {
  gives: 'Date' | 'Player' | 'Trophy' | 'Year';
  text: string;
  row: number;
  place: number;
}

/** How many of a column's cells hold what, and how many rows there are to fill. */
export interface Contents {
  figures: number;
  /** Of the figures, those that could be years. */
  years: number;
  dates: number;
  texts: number;
  /** Of the texts, those of a single word. */
  words: number;
  /** Such as "Game 2". */
  gameLabels: number;
  rows: number;
}

export interface Column {
  /** In its block, from 0. */
  place: number;
  /** Its own heading, or else that of its group. */
  heading: string;
  /** Null while nothing shows it. */
  meaning: Meaning | null;
  /** Nothing overrules a meaning that the secretary has given. */
  origin: 'choice' | 'memory' | null;
  group: Group | null;
  contents: Contents;
}

export interface Table extends Block {
  columns: Column[];
  faults: FileFault[];
}

const NAMES: (Meaning | null)[] = ['Player', 'First name', 'Last name'];
const SCORES: (Meaning | null)[] = ['Score', 'Total', 'Night in heading', 'Player in heading'];

export function isName(meaning: Meaning | null): boolean {
  return NAMES.includes(meaning);
}

export function gameOf(meaning: Meaning | null): number | null {
  return meaning?.startsWith('Game ') ? Number(meaning.slice('Game '.length)) : null;
}

/** Whether a column with this meaning holds a game's score, or a night's. */
export function isScore(meaning: Meaning | null): boolean {
  return SCORES.includes(meaning) || gameOf(meaning) !== null;
}

export function columnFor(columns: Column[], meaning: Meaning): Column | undefined {
  return columns.find((column) => column.meaning === meaning);
}

export function holdsFigures({ contents }: Column): boolean {
  return contents.figures > contents.texts + contents.dates;
}

/** As a column of names does, and one of notes does not. */
export function isFullOfText({ contents }: Column): boolean {
  const { texts, figures, dates, gameLabels, rows } = contents;
  return texts > figures + gameLabels && texts >= dates && texts >= 0.6 * rows;
}

/** Sets a meaning, unless the secretary has. */
export function infer(column: Column | undefined, meaning: Meaning): void {
  if (column && !column.origin) column.meaning = meaning;
}

export function letterOf(column: number): string {
  const letter = String.fromCharCode('A'.charCodeAt(0) + ((column - 1) % 26));
  return column > 26 ? letterOf(Math.floor((column - 1) / 26)) + letter : letter;
}

export function numberOf({ offset }: Block, { place }: { place: number }): number {
  return offset + place + 1;
}

export function labelOf(block: Block, column: Column): string {
  return column.heading || `column ${letterOf(numberOf(block, column))} (no heading)`;
}

export function filledIn({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

/** A title such as "Thursday, March 5, 2026", which a CSV file has cut at its commas. */
export function isSplitDate(row: Row): boolean {
  const cells = filledIn(row);
  const [before = '', last = ''] = cells.slice(-2);
  const hasFigures = cells.slice(0, -1).some((cell) => numberIn(cell) !== null);
  return isYear(last) && dateIn(before)?.year === null && !hasFigures;
}

export function firstRowOf({ headings, body }: Block): number {
  return (headings[0] ?? body[0])?.number ?? 1;
}

export function placeOf(block: Block, row: Row, column: Column): FilePlace {
  return { row: row.number, column: labelOf(block, column), columnNumber: numberOf(block, column) };
}
