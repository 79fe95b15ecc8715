import type { Db } from '../../../platform/database/database';
import { may, type Role } from '../../identity/access/roles';
import type { EntrantDto } from './entries.dto';
import type { Entry } from './entry.entity';

export interface Entrant extends Omit<Entry, 'tournamentId' | 'importId'> {
  name: string;
  memberNo: string | null;
  /** Another entrant has the same name. */
  hasNamesake: boolean;
}

/** In order of name, so that whatever is made from them comes out the same each time. */
export function loadEntrants(db: Db, tournamentId: string): Promise<Entrant[]> {
  return db.query(
    `SELECT e.player_id AS "playerId", p.name, e.guest, e.team, e.club,
            p.member_no AS "memberNo", count(*) OVER (PARTITION BY p.name_key) > 1 AS "hasNamesake",
            e.from_game AS "fromGame", e.last_game AS "lastGame",
            e.keeps_table AS "keepsTable", e.apart_from AS "apartFrom"
     FROM entries e JOIN players p ON p.id = e.player_id
     WHERE e.tournament_id = $1 ORDER BY p.search_key, p.member_no, p.id`,
    [tournamentId],
  );
}

export function toEntrantDto(entrant: Entrant, role: Role): EntrantDto {
  const { playerId, name, memberNo, hasNamesake } = entrant;
  return { playerId, name, ...(hasNamesake && may(role, 'read-inside') && { memberNo }) };
}

export function playsIn(entry: Pick<Entry, 'fromGame' | 'lastGame'>, game: number): boolean {
  return game >= entry.fromGame && game <= (entry.lastGame ?? Infinity);
}

/** Why an entrant cannot play in a game; null where they can. */
export function whyNotIn(
  entrant: Pick<Entrant, 'name' | 'fromGame' | 'lastGame'>,
  game: number,
): string | null {
  if (playsIn(entrant, game)) return null;
  const { name, fromGame } = entrant;
  const why = game < fromGame ? `is entered only from game ${fromGame}` : 'has withdrawn';
  return `${name} ${why}. The secretary can change the entry.`;
}

export const NOT_ENTERED = 'This player is not entered in the tournament.';
