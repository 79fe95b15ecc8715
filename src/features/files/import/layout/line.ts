import type { Meaning } from './meanings';

/** What a plain row can hold. */
export type Heading = Exclude<
  Meaning,
  'Not read' | 'First name' | 'Last name' | 'Grand total' | `${string} in heading`
>;

/** Where in its sheet a line's cell is. */
export interface Source {
  /** The heading, as the file spells it. */
  label: string;
  /** Column A is 1. */
  column: number;
  /** Where it is not in the line's own row, as a date above the games is not. */
  row?: number;
}

/** What the lines of one table, or of one night in a grid, have in common. */
export interface LineShape {
  sources: Partial<Record<Heading, Source>>;
  /** Those that have a column. */
  games: number[];
}

/**
 * The plain row that every layout is reduced to: one player's figures at one night, one name of a
 * roster, or one past winner. Its Date is YYYY-MM-DD, and is left out where it has a fault.
 */
export interface Line {
  sheet: string | null;
  /** The spreadsheet's own row number. */
  number: number;
  shape: LineShape;
  texts: Partial<Record<Heading, string>>;
}

/** Whether it tells of a player even with no score: of a penalty, a place in a stage, or a placing. */
export function standsWithoutScore(texts: Line['texts']): boolean {
  const isInStage = texts.Cuts && texts['In Stage'] && texts.Game;
  return Boolean(texts['Penalty or Bonus'] ?? texts['Player Placing'] ?? isInStage);
}
