import type { Db } from '../../../platform/database/database';

/** Stands in a corrected card for the id of its import, whose undoing then leaves the card alone. */
export const CORRECTED_BY_HAND = '00000000-0000-0000-0000-000000000000';

/** Marks all of one entry's imported cards. */
export async function markCorrected(db: Db, tournamentId: string, playerId: string): Promise<void> {
  await db.query(
    `UPDATE cards SET import_id = $3
     WHERE tournament_id = $1 AND player_id = $2 AND import_id IS NOT NULL`,
    [tournamentId, playerId, CORRECTED_BY_HAND],
  );
}
