import { setImmediate as letOthersIn } from 'node:timers/promises';
import { Logger } from '@nestjs/common';
import { chunk, sumBy } from 'es-toolkit';
import { In } from 'typeorm';
import type { Database, Db } from '../../../../platform/database/database';
import { discardImportedPlayers, stagePlayers } from '../../../players/imported-players';
import { discardImportedCards, insertImportedCards } from '../../../scoring/cards/imported-cards';
import {
  discardImportedTournaments,
  insertImportedEntries,
  stageTournaments,
} from '../../../tournaments/bulk/imported-tournaments';
import { Import } from '../import.entity';
import { cardsIn, entriesIn, type Plan } from '../plan/plan';

// An import is written in short transactions, so that other requests get their turns at the
// database. Its new players and tournaments belong to no club until one last, quick write.

const ROWS_AT_A_TIME = 1000;
const TOURNAMENTS_AT_A_TIME = 10;

export type Progress = (done: number, total: number) => void;

export async function stage(
  database: Database,
  importId: string,
  plan: Plan,
  progress: Progress,
): Promise<void> {
  const made = plan.tournaments.filter(({ outcome }) => outcome === 'made');
  const total =
    plan.newPlayers.length +
    sumBy(
      made,
      (planned) => 1 + planned.entries.length + planned.cards.length + planned.absences.length,
    );
  let done = 0;

  async function store<Row>(
    rows: Row[],
    insert: (db: Db, importId: string, some: Row[]) => Promise<void>,
  ): Promise<void> {
    for (const some of chunk(rows, ROWS_AT_A_TIME)) {
      await insert(database.db, importId, some);
      done += some.length;
      progress(done, total);
      await letOthersIn();
    }
  }

  await store(plan.newPlayers, stagePlayers);
  await store(
    made.map(({ tournament }) => tournament),
    stageTournaments,
  );
  for (const some of chunk(made, TOURNAMENTS_AT_A_TIME)) {
    await store(entriesIn(some), insertImportedEntries);
    await store(cardsIn(some), insertImportedCards);
  }
}

/**
 * Deletes, a little at a time, an import that is hidden, with all that still bears its id.
 * Nobody can see those rows, so a failure fails no request and no start. The next start tries again.
 */
export async function discard({ db }: Database, importId: string): Promise<void> {
  try {
    await deleteRows(db, importId);
  } catch (error) {
    new Logger().warn(`The rows of import ${importId} could not be cleared away: ${String(error)}`);
  }
}

async function deleteRows(db: Db, importId: string): Promise<void> {
  const { affected } = await db.update(
    Import,
    { id: importId, state: In(['staging', 'discarding']) },
    { state: 'discarding' },
  );
  if (!affected) return;

  for (const discardSome of [
    discardImportedCards,
    discardImportedTournaments,
    discardImportedPlayers,
  ]) {
    while ((await discardSome(db, importId, ROWS_AT_A_TIME)) > 0) await letOthersIn();
  }
  await db.delete(Import, { id: importId });
}
