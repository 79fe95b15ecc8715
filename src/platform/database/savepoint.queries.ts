import type { Db } from './database';

/** Does work inside a transaction, and then takes all of it back. */
export async function withRollback<Answer>(db: Db, work: () => Promise<Answer>): Promise<Answer> {
  await db.query('SAVEPOINT trial');
  const answer = await work();
  await db.query('ROLLBACK TO SAVEPOINT trial');
  return answer;
}
