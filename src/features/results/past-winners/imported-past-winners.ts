import { insertMany } from '../../../platform/database/bulk.queries';
import type { Db } from '../../../platform/database/database';
import { PastWinner } from './past-winner.entity';

/** A club has few enough for one statement, so they need no staging. */
export function insertImportedPastWinners(
  db: Db,
  importId: string,
  winners: PastWinner[],
): Promise<void> {
  return insertMany(
    db,
    PastWinner,
    winners.map((winner) => ({ ...winner, importId })),
  );
}

/** What undoing an import would do to its past winners. */
export async function countImportedPastWinners(
  db: Db,
  importId: string,
): Promise<{ removed: number; kept: number }> {
  return {
    removed: await db.countBy(PastWinner, { importId, edited: false }),
    kept: await db.countBy(PastWinner, { importId, edited: true }),
  };
}

/** Those that were edited or linked since stay, and are the import's no longer. */
export async function withdrawPastWinners(db: Db, importId: string): Promise<void> {
  await db.delete(PastWinner, { importId, edited: false });
  await db.update(PastWinner, { importId }, { importId: null, importedAs: null });
}
