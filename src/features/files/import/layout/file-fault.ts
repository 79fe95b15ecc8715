/** A fault that a setting of the import can settle, with its figures. */
export type SettingReason =
  | { code: 'rules-not-given' }
  | { code: 'games-not-given' }
  | { code: 'date-not-given' }
  | { code: 'year-not-given'; date: string }
  | { code: 'era-not-given'; date: string; common: number; buddhist: number }
  | { code: 'date-order-not-given'; date: string }
  | { code: 'date-order-differs'; date: string }
  | { code: 'season-not-given'; seasons: number; day: string }
  | { code: 'our-club-not-given' | 'our-club-unknown'; choices: string }
  | { code: 'our-club-unlikely'; cause: string }
  | { code: 'encoding-not-given'; text: string }
  | { code: 'columns-not-understood'; cause: string }
  | { code: 'row-not-understood'; label: string }
  | { code: 'results-stored-otherwise'; question: string }
  | { code: 'sheet-without-headings'; sheet: string; needs: string }
  | { code: 'name-not-chosen'; question: string };

/** What is wrong: a sentence, or a reason where the sentence depends on how settings are given. */
export type FileReason = string | SettingReason;

export interface FilePlace {
  sheet?: string;
  row?: number;
  /** The column's heading. */
  column?: string;
  /** Column A is 1. */
  columnNumber?: number;
}

export type FileFault = FilePlace & { reason: FileReason };

/** A cell's text, short enough for a fault's sentence. */
export function clip(text: string): string {
  const shown = text.length > 40 ? `${text.slice(0, 40)}…` : text;
  return shown.toWellFormed();
}
