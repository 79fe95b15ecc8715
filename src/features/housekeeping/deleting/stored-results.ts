import type { Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';

/** The column of `tournaments` that picks those in question. */
export type Owner = keyof typeof OWNED;

const OWNED = {
  id: 'id = $1',
  season_id: 'season_id = $1',
  // With those of an import that is on its way in, or out.
  club_id: 'club_id = $1 OR import_id IN (SELECT id FROM imports WHERE club_id = $1)',
};

const tournamentsOf = (owner: Owner): string => `SELECT id FROM tournaments WHERE ${OWNED[owner]}`;

/** Refuses, unless forced, to delete something that has cards under it. */
export async function guardResults(
  db: Db,
  { owner, id, force }: { owner: Owner; id: string; force?: boolean },
  consequence: string,
): Promise<void> {
  if (force) return;
  const [{ cards }] = await db.query<[{ cards: number }]>(
    `SELECT count(*) AS cards FROM cards WHERE tournament_id IN (${tournamentsOf(owner)})`,
    [id],
  );
  if (cards === 0) return;
  const detail = `It has ${cards} cards. ${consequence} To go ahead, tick the box that confirms it.`;
  throw Problem.conflict('has-results', detail);
}

/** Cards never cascade, so they go first. */
export async function deleteTournaments(db: Db, owner: Owner, id: string): Promise<void> {
  await db.query(`DELETE FROM cards WHERE tournament_id IN (${tournamentsOf(owner)})`, [id]);
  await db.query(`DELETE FROM tournaments WHERE ${OWNED[owner]}`, [id]);
}
