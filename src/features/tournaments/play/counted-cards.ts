import type { SideCard } from '../../../domain/ranking/play';
import type { Db } from '../../../platform/database/database';
import { selectCardCount, selectCountedCards } from './play.queries';

export interface EntrantsCard extends SideCard {
  name: string;
  guest: boolean;
  /** The entry's own. */
  categoryIds: string[];
}

/** By tournament, and there in order of name, which is then the order of players who are level. */
export async function loadCountedCards(
  db: Db,
  tournamentIds: string[],
): Promise<Map<string, EntrantsCard[]>> {
  const entrants = await selectCountedCards(db, { tournamentIds });
  const byTournament = new Map(tournamentIds.map((id): [string, EntrantsCard[]] => [id, []]));
  for (const { tournamentId, playerId, name, guest, team, club, categoryIds, cards } of entrants) {
    const own = byTournament.get(tournamentId)!;
    for (const [game, games, score, points, baluts] of cards ?? []) {
      own.push({
        playerId,
        name,
        guest,
        team,
        club,
        categoryIds,
        game,
        games,
        score,
        points,
        baluts,
      });
    }
  }
  return byTournament;
}

/** How many cards these tournaments have in all, whether they count or not. */
export async function countCards(db: Db, tournamentIds: string[]): Promise<number> {
  const [counted] = await selectCardCount(db, { tournamentIds });
  return counted!.cards;
}
