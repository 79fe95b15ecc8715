import { isEqual } from 'es-toolkit';

/** What a write did, for the club's log. */
export interface Change {
  /** Such as "pad.corrected". */
  action: `${string}.${string}`;
  /** A sentence. Players are named by `playerIds` alone, so that anonymising can find them. */
  summary: string;
  tournamentId?: string;
  game?: number;
  table?: number;
  playerIds?: string[];
  details?: object;
  /**
   * Set only where no table of results, and nobody's right to write, can have changed. It keeps the
   * cached tables in use, and lets a write that waited behind it go on without being judged again.
   */
  leavesResults?: boolean;
}

/** A write's answer, and its change: null where it found nothing to do. */
export interface Outcome<Answer> {
  answer: Answer;
  change: Change | null;
}

export type Edits = Record<string, { from: unknown; to: unknown }>;

/** Sets the given fields, and says which of them differed; null if none did. */
export function applyEdit<Thing extends object>(thing: Thing, edit: Partial<Thing>): Edits | null {
  const edits: Edits = {};
  for (const field of Object.keys(edit) as (keyof Thing & string)[]) {
    const to = edit[field];
    if (to === undefined || isEqual(asStored(thing[field]), asStored(to))) continue;
    edits[field] = { from: thing[field], to };
    thing[field] = to;
  }
  return Object.keys(edits).length > 0 ? edits : null;
}

/** A request's nested values are instances of their DTOs, which equal no plain object. */
function asStored(value: unknown): unknown {
  return value === undefined ? value : JSON.parse(JSON.stringify(value));
}
