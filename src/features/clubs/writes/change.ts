import type { Action, ParametersOf } from '../log/actions';
import type { InTournament } from '../log/sentences';

/** What any change can say. Each is a column of the log, so that it can be searched by. */
interface Particulars {
  tournamentId?: string;
  game?: number;
  table?: number;
  playerIds?: string[];
  /** The reason given, or the edited fields. */
  details?: object;
  /**
   * Set only where no table of results, and nobody's right to write, can have changed. It keeps the
   * cached tables in use, and lets a write that waited behind it go on without being judged again.
   */
  leavesResults?: boolean;
}

/** What a write did: an action, with the parameters of its sentence in `sentences.ts`. */
export type Change = {
  [Done in Action]: { action: Done } & ParametersOf<Done> & Particulars;
}[Action];

export function inTournament({ id, name }: { id: string; name: string }): InTournament {
  return { tournamentId: id, tournament: name };
}

/** A write's answer, and its change: null where it found nothing to do. */
export interface Outcome<Answer> {
  answer: Answer;
  change: Change | null;
}
