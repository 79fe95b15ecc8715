import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { EntityManager } from 'typeorm';

const EVERY_MS = 2 * 60_000;
/** Each step has the server's thread to itself, so whoever has waited goes before the next. */
const BETWEEN_STEPS_MS = 300;

/** Does for the embedded database what a server's background workers would. Gives the way to stop. */
export function startUpkeep(db: EntityManager, log: Logger): () => void {
  let vacuumedAt = '';
  let isStopped = false;

  const writtenUpTo = async (): Promise<string> =>
    (await db.query<[{ at: string }]>('SELECT pg_current_wal_insert_lsn() AS at'))[0].at;

  async function vacuum(): Promise<void> {
    if ((await writtenUpTo()) === vacuumedAt) return;
    for (const { name } of await db.query<{ name: string }[]>(TABLES_TO_VACUUM)) {
      await db.query(`VACUUM ANALYZE ${name}`);
      await sleep(BETWEEN_STEPS_MS, undefined, { ref: false });
      if (isStopped) return;
    }
    await db.query('CHECKPOINT');
    vacuumedAt = await writtenUpTo();
  }
  const report = (err: unknown): void => log.error({ err }, 'Database upkeep failed');

  const timer = setInterval(() => void vacuum().catch(report), EVERY_MS).unref();
  return () => {
    isStopped = true;
    clearInterval(timer);
  };
}

/** Those of which a twentieth has changed since they were last vacuumed. */
const TABLES_TO_VACUUM = `
  SELECT relid::regclass::text AS name FROM pg_stat_user_tables JOIN pg_class ON oid = relid
  WHERE greatest(n_dead_tup, n_mod_since_analyze) > 50 + reltuples / 20`;
