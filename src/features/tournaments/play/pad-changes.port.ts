import type { Db } from '../../../platform/database/database';
import type { ClubAccess } from '../../identity/access/club-access';

export interface UnplayedPadsOf {
  tournamentId: string;
  /** Only in these games. */
  games?: number[];
  /** Only at these tables. */
  tables?: number[];
  /** Only those that one of these players is on. */
  playerIds?: string[];
}

/** What a change of entries, seats or rules does to pads. Scoring, which owns them, provides it. */
export abstract class PadChanges {
  /** A pad with no turn is only a line-up, so it gives way to whatever needs its place or its players. */
  abstract voidUnplayed(
    db: Db,
    access: ClubAccess,
    which: UnplayedPadsOf,
    reason: string,
  ): Promise<void>;

  /** Takes absent players off a pad, so that one who came late can play the game at another table. */
  abstract releaseAbsent(
    db: Db,
    access: ClubAccess,
    place: { tournamentId: string; game: number; table: number },
    playerIds: string[],
  ): Promise<void>;
}
