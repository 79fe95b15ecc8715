import type { Db } from '../../platform/database/database';
import { Problem } from '../../platform/http/problem';
import { inTournament, type Change } from '../clubs/writes/change';
import type { Edits } from '../clubs/writes/edits';
import { selectStatesOfPlay } from './play/play.queries';
import { refuseIfClosed } from './tournament-store';
import type { Tournament } from './tournament.entity';

/** Moved twice, it keeps the first day. A new date for a closed one only puts the record right. */
export function movedFromAfter(tournament: Tournament, newDate: string): string | null {
  const first = tournament.movedFrom ?? (tournament.closedAt ? null : tournament.date);
  return first === newDate ? null : first;
}

export async function refuseCancellingIfPlayed(db: Db, tournament: Tournament): Promise<void> {
  refuseIfClosed(tournament);
  const [state] = await selectStatesOfPlay(db, { tournamentIds: [tournament.id] });
  if (!state!.isPlayed) return;
  const detail = `${tournament.name} has cards, so it cannot be cancelled. Close it, or void its pads first.`;
  throw Problem.conflict('has-results', detail);
}

/** How the log tells of an edit. `clearedFrom` is the first game whose draw it cleared. */
export function changeOfEdit(tournament: Tournament, details: Edits, clearedFrom?: number): Change {
  const { cancelled, ...others } = details;
  const { date } = tournament;
  if (cancelled) {
    const action = tournament.cancelled ? 'tournament.cancelled' : 'tournament.restored';
    return { action, ...inTournament(tournament), date, details: others };
  }
  const isMoved = details.date && !tournament.closedAt;
  const move = isMoved ? { move: { from: details.date!.from as string, to: date } } : {};
  return {
    action: 'tournament.edited',
    ...inTournament(tournament),
    ...move,
    clearedFrom,
    details,
  };
}
