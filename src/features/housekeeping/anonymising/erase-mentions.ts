import { chunk, isEqual, isPlainObject, mapValues, range } from 'es-toolkit';
import type { Db } from '../../../platform/database/database';
import type { Eraser } from './name-eraser';

export interface Erasers {
  /** For what somebody typed, or what holds it. */
  typed: Eraser;
  /** For where only an account is ever named. */
  accounts: Eraser;
}

interface TextColumn {
  table: string;
  column: string;
  type: 'text' | 'jsonb';
  /** SQL: which of the table's rows. */
  within: string;
  eraser: keyof Erasers;
}

/** One short transaction's worth. The embedded database serves no other club meanwhile. */
const ROWS_AT_A_TIME = 500;
const TOURNAMENTS_AT_A_TIME = 5;

const text = (table: string, column: string, within: string): TextColumn => {
  return { table, column, within, type: 'text', eraser: 'typed' };
};

const LOG_LINES = 'club_id = $1 AND version > $2 AND version <= $3';
/** The edits of players hold the earlier names that are looked for, so they are erased last. */
const IS_PLAYER_EDIT = `action = 'player.edited'`;
const IN_LOG: TextColumn[] = [
  { ...text('log_entries', 'by_name', LOG_LINES), eraser: 'accounts' },
  {
    ...text('log_entries', 'summary', `${LOG_LINES} AND action LIKE 'member.%'`),
    eraser: 'accounts',
  },
  text('log_entries', 'summary', `${LOG_LINES} AND action NOT LIKE 'member.%'`),
  { ...text('log_entries', 'details', `${LOG_LINES} AND NOT ${IS_PLAYER_EDIT}`), type: 'jsonb' },
];
const ON_PADS: TextColumn[] = [
  { ...text('pad_revisions', 'by_name', 'pad_id = ANY($1)'), eraser: 'accounts' },
  text('pad_revisions', 'scorer', 'pad_id = ANY($1)'),
  text('pad_revisions', 'reason', 'pad_id = ANY($1)'),
  text('pads', 'scorer', 'id = ANY($1)'),
];
const IN_CLUB: TextColumn[] = [
  { ...text('log_entries', 'details', `club_id = $1 AND ${IS_PLAYER_EDIT}`), type: 'jsonb' },
  { ...text('tournaments', 'spot_prizes', 'club_id = $1'), type: 'jsonb' },

  text('tournaments', 'imported_as', 'club_id = $1'),
  text('imports', 'file_name', 'club_id = $1'),
];

/** Some of a club's stored text. */
export interface Batch {
  columns: TextColumn[];
  values: unknown[];
}

/** The log up to a version, and every pad. `db` is no transaction's, as batches are erased between. */
export async function* batchesUpTo(db: Db, clubId: string, version: number): AsyncGenerator<Batch> {
  for (const after of range(0, version, ROWS_AT_A_TIME)) {
    yield { columns: IN_LOG, values: [clubId, after, Math.min(after + ROWS_AT_A_TIME, version)] };
  }
  const tournaments = await db.query<{ id: string }[]>(
    'SELECT id FROM tournaments WHERE club_id = $1',
    [clubId],
  );
  let [padIds, revisions] = [[] as string[], 0];
  for (const some of chunk(tournaments, TOURNAMENTS_AT_A_TIME)) {
    const pads = await db.query<{ id: string; revision: number }[]>(
      'SELECT id, revision FROM pads WHERE tournament_id = ANY($1)',
      [some.map(({ id }) => id)],
    );
    for (const pad of pads) {
      padIds.push(pad.id);
      revisions += pad.revision;
      if (revisions < ROWS_AT_A_TIME) continue;
      yield { columns: ON_PADS, values: [padIds] };
      [padIds, revisions] = [[], 0];
    }
  }
  yield { columns: ON_PADS, values: [padIds] };
}

/** What has been written since a version, and the little text that `batchesUpTo` leaves. */
export async function batchesSince(db: Db, clubId: string, version: number): Promise<Batch[]> {
  const pads = await db.query<{ id: string }[]>(
    `SELECT id FROM pads WHERE (tournament_id, game, table_number) IN (
       SELECT tournament_id, game, table_number FROM log_entries WHERE club_id = $1 AND version > $2
     )`,
    [clubId, version],
  );
  return [
    { columns: IN_LOG, values: [clubId, version, Number.MAX_SAFE_INTEGER] },
    { columns: ON_PADS, values: [pads.map(({ id }) => id)] },
    { columns: IN_CLUB, values: [clubId] },
  ];
}

export async function eraseIn(db: Db, { columns, values }: Batch, erasers: Erasers): Promise<void> {
  for (const { table, column, type, within, eraser } of columns) {
    const rows = await db.query<{ value: unknown }[]>(
      `SELECT DISTINCT ${column} AS value FROM ${table} WHERE ${within} AND ${column} IS NOT NULL`,
      values,
    );
    const changes = rows
      .map(({ value }) => ({ was: value, becomes: inEachText(value, erasers[eraser]) }))
      .filter(({ was, becomes }) => !isEqual(was, becomes));
    if (changes.length === 0) continue;
    await db.query(
      `UPDATE ${table} SET ${column} = becomes
       FROM jsonb_to_recordset($${values.length + 1}) AS change (was ${type}, becomes ${type})
       WHERE ${within} AND ${column} = was`,
      [...values, JSON.stringify(changes)],
    );
  }
}

function inEachText(value: unknown, change: Eraser): unknown {
  if (typeof value === 'string') return change(value);
  if (Array.isArray(value)) return value.map((each) => inEachText(each, change));
  return isPlainObject(value) ? mapValues(value, (each) => inEachText(each, change)) : value;
}
