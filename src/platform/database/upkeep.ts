import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { KeptBackups } from '../backups/kept-backups';
import type { Database } from './database';

const EVERY_MS = 2 * 60_000;
/** Each step has the server's thread to itself, so whoever has waited goes before the next. */
const BETWEEN_STEPS_MS = 300;
const QUIET_ROUNDS_BEFORE_BACKUP = 15;
const ROUNDS_IN_A_DAY = (24 * 60 * 60_000) / EVERY_MS;

/**
 * Does for the embedded database what a server's background workers and its administrator would.
 * Gives the way to stop.
 */
export async function startUpkeep(
  database: Database,
  dataDir: string,
  log: Logger,
): Promise<() => void> {
  const { db } = database;
  const backups = new KeptBackups(dataDir);
  let rounds = 0;
  let quietRounds = 0;
  let tidiedAt = '';
  let isStopped = false;

  const writtenUpTo = async (): Promise<string> =>
    (await db.query<[{ at: string }]>('SELECT pg_current_wal_insert_lsn() AS at'))[0].at;

  async function tidy(): Promise<void> {
    const isQuiet = (await writtenUpTo()) === tidiedAt;
    quietRounds = isQuiet ? quietRounds + 1 : 0;
    if (!isQuiet) {
      for (const { name } of await db.query<{ name: string }[]>(WORN_TABLES)) {
        await db.query(`VACUUM ANALYZE ${name}`);
        await sleep(BETWEEN_STEPS_MS, undefined, { ref: false });
        if (isStopped) return;
      }
      await db.query('CHECKPOINT');
      tidiedAt = await writtenUpTo();
    }
    // A backup has the one connection to itself, so it waits for a lull: for a day at most.
    const isTime = quietRounds >= QUIET_ROUNDS_BEFORE_BACKUP || ++rounds % ROUNDS_IN_A_DAY === 0;
    if (isTime) await backups.takeDaily(database);
  }
  const report = (err: unknown): void => log.error({ err }, 'Database upkeep failed');

  await backups.takeDaily(database).catch(report);
  const timer = setInterval(() => void tidy().catch(report), EVERY_MS).unref();
  return () => {
    isStopped = true;
    clearInterval(timer);
  };
}

/** Those of which a twentieth has changed since they were last tidied. */
const WORN_TABLES = `
  SELECT relid::regclass::text AS name FROM pg_stat_user_tables JOIN pg_class ON oid = relid
  WHERE greatest(n_dead_tup, n_mod_since_analyze) > 50 + reltuples / 20`;
