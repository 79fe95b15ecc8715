import { sql } from '../../platform/database/sql';

const SLUGS_LOCK = 3;

export const lockSlugs = sql<void>(`SELECT pg_advisory_xact_lock(${SLUGS_LOCK})`);

/** No number is given twice, since the log goes on naming a player who has been deleted. */
export const takeAnonymousNumber = sql<{ clubId: string }, { number: number }>(`
  UPDATE clubs SET last_anonymous_no = last_anonymous_no + 1 WHERE id = $clubId
  RETURNING last_anonymous_no AS number`);
