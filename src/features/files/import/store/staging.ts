import { setImmediate as letOthersIn } from 'node:timers/promises';
import { Logger } from '@nestjs/common';
import { chunk, mapKeys, snakeCase, sumBy } from 'es-toolkit';
import { In } from 'typeorm';
import type { Database, Db } from '../../../../platform/database/database';
import { Import } from '../import.entity';
import type { Plan, PlannedNight } from '../plan/plan';

// An import is written in short transactions, so that other requests get their turns at the
// database. Its new players and tournaments belong to no club until one last, quick write.

const ROWS_AT_A_TIME = 1000;
const NIGHTS_AT_A_TIME = 10;

export type Progress = (done: number, total: number) => void;

export async function stage(
  database: Database,
  importId: string,
  plan: Plan,
  progress: Progress,
): Promise<void> {
  const made = plan.nights.filter(({ outcome }) => outcome === 'made');
  const outOfSight = { clubId: null, importId };
  const players = plan.newPlayers.map((player) => ({ ...player, ...outOfSight }));
  const nights = made.map(({ tournament }) => ({ ...tournament, ...outOfSight, seasonId: null }));
  const total =
    players.length + sumBy(made, (night) => 1 + night.entries.length + night.cards.length);

  let done = 0;
  async function store(table: string, rows: object[]): Promise<void> {
    for (const some of chunk(rows, ROWS_AT_A_TIME)) {
      await insertRows(database.db, table, some);
      done += some.length;
      progress(done, total);
      await letOthersIn();
    }
  }
  await store('players', players);
  await store('tournaments', nights);
  for (const some of chunk(made, NIGHTS_AT_A_TIME)) {
    for (const [table, rows] of resultRows(importId, some)) await store(table, rows);
  }
}

export function resultRows(importId: string, nights: PlannedNight[]): [string, object[]][] {
  const entries = nights.flatMap(({ tournament, entries: own }) =>
    own.map((entry) => ({
      ...entry,
      tournamentId: tournament.id,
      importId,
      fromGame: 1,
      apartFrom: [],
    })),
  );
  const cards = nights.flatMap(({ tournament, cards: own }) =>
    own.map((card) => ({ ...card, tournamentId: tournament.id, importId, status: 'counted' })),
  );
  return [
    ['entries', entries],
    ['cards', cards],
  ];
}

/** One statement, however many rows. They all have the fields of the first. */
export async function insertRows(db: Db, table: string, rows: object[]): Promise<void> {
  if (!rows[0]) return;
  const columnOf = new Map(Object.keys(rows[0]).map((field) => [field, snakeCase(field)]));
  const columns = [...columnOf.values()].join(', ');
  const records = rows.map((row) => mapKeys(row, (_, field) => columnOf.get(field)!));
  await db.query(
    `INSERT INTO ${table} (${columns})
     SELECT ${columns} FROM json_populate_recordset(NULL::${table}, $1)`,
    [JSON.stringify(records)],
  );
}

/**
 * Deletes, a little at a time, an import that is out of sight, with all that still bears its id.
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

  for (const table of ['cards', 'entries', 'tournaments', 'players']) {
    const some = `SELECT ctid FROM ${table} WHERE import_id = $1 LIMIT ${ROWS_AT_A_TIME}`;
    const statement = `DELETE FROM ${table} WHERE ctid = ANY(ARRAY(${some}))`;
    while ((await db.query<[unknown, number]>(statement, [importId]))[1] > 0) await letOthersIn();
  }
  await db.delete(Import, { id: importId });
}
