import type { SideCard } from '../../../domain/ranking/team-standings';
import type { Db } from '../../../platform/database/database';

export interface EntrantsCard extends SideCard {
  name: string;
  guest: boolean;
}

/** SQL: whether card `c` of tournament `t` counts. Those past a shortened night's end do not. */
export const COUNTS = `c.status = 'counted' AND c.game <= t.games`;

type PackedCard = [
  game: number,
  games: number,
  score: number,
  points: number | null,
  baluts: number | null,
];
type Entrant = Pick<EntrantsCard, 'playerId' | 'name' | 'guest' | 'team' | 'club'>;

/** By tournament, and there in order of name, which is then the order of players who are level. */
export async function loadCountedCards(
  db: Db,
  tournamentIds: string[],
): Promise<Map<string, EntrantsCard[]>> {
  // A row for each entrant, since reading rows is most of what a season's cards cost.
  // OFFSET 0 keeps the planner from scanning other clubs' rows, whatever its statistics say.
  const entrants = await db.query<
    (Entrant & { tournamentId: string; cards: PackedCard[] | null })[]
  >(
    `SELECT t.id AS "tournamentId", e.player_id AS "playerId", p.name, e.guest, e.team, e.club, (
       SELECT json_agg(ARRAY[c.game, c.games, c.score, c.points, c.baluts]) FROM cards c
       WHERE (c.tournament_id, c.player_id) = (e.tournament_id, e.player_id) AND ${COUNTS}
     ) AS cards
     FROM tournaments t
     CROSS JOIN LATERAL (SELECT * FROM entries WHERE tournament_id = t.id OFFSET 0) AS e
     CROSS JOIN LATERAL (SELECT * FROM players WHERE id = e.player_id OFFSET 0) AS p
     WHERE t.id = ANY($1) ORDER BY p.search_key, p.id`,
    [tournamentIds],
  );
  const byTournament = new Map(tournamentIds.map((id): [string, EntrantsCard[]] => [id, []]));
  for (const { tournamentId, playerId, name, guest, team, club, cards } of entrants) {
    const own = byTournament.get(tournamentId)!;
    for (const [game, games, score, points, baluts] of cards ?? []) {
      own.push({ playerId, name, guest, team, club, game, games, score, points, baluts });
    }
  }
  return byTournament;
}
