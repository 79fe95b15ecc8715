import type { Db } from '../../../platform/database/database';
import { todayAt } from '../../clubs/today';
import type { ClubAccess } from '../../identity/access/club-access';
import { findVisiblePlayers, markPlayers } from '../../players/player-store';
import type { Tournament } from '../tournament.entity';

/** A night can run past midnight. */
const GRACE_MS = 86_400_000;

/**
 * Whoever had left, and is entered again, is back. An old tournament that is typed in brings
 * nobody back. Gives the details for the log.
 */
export async function bringBackEntered(
  db: Db,
  { club }: ClubAccess,
  { date, endsOn }: Tournament,
  playerIds: string[],
): Promise<{ backInTheClub: string[] } | undefined> {
  if (Date.parse(todayAt(club)) - Date.parse(endsOn ?? date) > GRACE_MS) return undefined;
  const players = await findVisiblePlayers(db, club.id, playerIds);
  const backInTheClub = await markPlayers(db, players, false);
  return backInTheClub.length > 0 ? { backInTheClub } : undefined;
}
