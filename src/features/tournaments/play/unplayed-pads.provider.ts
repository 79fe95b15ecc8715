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

/** Pads with no turn give way to the features that come before pads, which have this injected. */
export abstract class UnplayedPads {
  abstract void(db: Db, access: ClubAccess, which: UnplayedPadsOf, reason: string): Promise<void>;

  /** Those of the tournaments that have no card, unless on a pad with no turn. */
  abstract findUnbegun(db: Db, tournamentIds: string[]): Promise<string[]>;
}
