import { isEqual } from 'es-toolkit';
import type {
  CellChoiceDto,
  ColumnChoiceDto,
  ImportPreviewDto,
  NameChoiceDto,
  NewSeasonDto,
  RowChoiceDto,
} from '../../../api/schema';

export type Kind = ImportPreviewDto['kind'];

/** Each is a parameter of the query, and a fault's pointer names it. */
export const SETTINGS = [
  'games',
  'date',
  'year',
  'dateOrder',
  'era',
  'seasonId',
  'encoding',
] as const;
export type Setting = (typeof SETTINGS)[number];

/** A meaning holds only for the kind of file that it was chosen for. */
export type ColumnChange = ColumnChoiceDto & { kind: Kind };
export type CellChange = CellChoiceDto & { was: string };

/** All that the secretary has said about a file. Figures are as she typed them. */
export interface Draft {
  kind?: Kind;
  ruleSet?: string;
  settings: Partial<Record<Setting, string>>;
  /** Which of the file's clubs is ours. Empty where the file itself is to say. */
  ourClub?: string;
  countsForShield?: boolean;
  /** Null where the night was played at home. */
  away?: { host: string; placing: string } | null;
  /** Counts of games, by date. */
  nights: Record<string, string>;
  skippedSheets: string[];
  columns: ColumnChange[];
  rows: RowChoiceDto[];
  cells: CellChange[];
  names: NameChoiceDto[];
  /** Her changes to the needed seasons, by the first day that was proposed. */
  seasons: Record<string, { isWanted: boolean; edited?: NewSeasonDto }>;
}

export const NO_CHOICES: Draft = {
  settings: {},
  nights: {},
  skippedSheets: [],
  columns: [],
  rows: [],
  cells: [],
  names: [],
  seasons: {},
};

export interface DraftProps {
  draft: Draft;
  change: (edit: Partial<Draft>) => void;
}

export function hasChoices(draft: Draft): boolean {
  return !isEqual(draft, NO_CHOICES);
}

/** Rows and columns may have moved in a mended file, so what was chosen by place is left behind. */
export function forMendedFile(draft: Draft): Draft {
  const columns = draft.columns.filter(({ heading }) => heading !== undefined);
  return { ...draft, columns, rows: [], cells: [] };
}

interface Place {
  sheet?: string;
  row?: number;
  column?: number;
  heading?: string;
}

export function keyOf({ sheet, row, column, heading }: Place): string {
  return JSON.stringify([sheet, row, column, heading]);
}

export function withoutChoice<Choice extends Place>(choices: Choice[], place: Place): Choice[] {
  return choices.filter((choice) => keyOf(choice) !== keyOf(place));
}

export function withChoice<Choice extends Place>(choices: Choice[], choice: Choice): Choice[] {
  return [...withoutChoice(choices, choice), choice];
}
