import { setImmediate as letOthersIn } from 'node:timers/promises';
import { chunk, mapKeys, snakeCase } from 'es-toolkit';
import { In } from 'typeorm';
import type { Database, Db } from '../../platform/database/database';
import { Import } from './import.entity';
import type { Plan, PlannedNight } from './plan';

// An import is written in short transactions, so that other requests get their turns at the
// database. Its new players and tournaments belong to no club until one last, quick write.

const ROWS_AT_A_TIME = 1000;

export type Progress = (done: number, total: number) => void;

export async function stage(
  database: Database,
  importId: string,
  plan: Plan,
  progress: Progress,
): Promise<void> {
  const made = plan.nights.filter(({ outcome }) => outcome === 'made');
  const outOfSight = { clubId: null, importId };
  const tables: [string, object[]][] = [
    ['players', plan.newPlayers.map((player) => ({ ...player, ...outOfSight }))],
    [
      'tournaments',
      made.map(({ tournament }) => ({ ...tournament, ...outOfSight, seasonId: null })),
    ],
  ];
  const batches = [...tables, ...resultRows(importId, made)].flatMap(([table, rows]) =>
    chunk(rows, ROWS_AT_A_TIME).map((some) => ({ table, some })),
  );
  for (const [index, { table, some }] of batches.entries()) {
    await insertRows(database.db, table, some);
    progress(index + 1, batches.length);
    await letOthersIn();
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

/** Deletes, a little at a time, an import that is out of sight, with all that still bears its id. */
export async function discard(database: Database, importId: string): Promise<void> {
  const { db } = database;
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
