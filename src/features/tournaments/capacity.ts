import type { Db } from '../../platform/database/database';
import { Problem } from '../../platform/http/problem';

/**
 * What a club may grow to. Only an act that adds to it is refused, and never a pad: so a night that
 * has begun can always be finished, and a club that is past a limit still reads and corrects.
 */
export const CAPACITY = {
  seasons: 200,
  tournaments: 5000,
  cards: 500_000,
  cardsOfASeason: 100_000,
};

export interface Growth {
  seasons?: number;
  tournaments?: number;
  cards?: number;
}

/** Call it before storing. A club that is full of cards takes no further tournament either. */
export async function refuseIfClubFull(db: Db, clubId: string, adding: Growth): Promise<void> {
  const { seasons = 0, tournaments = 0, cards = 0 } = adding;
  const [held] = await db.query<[Required<Growth>]>(
    `SELECT (SELECT count(*) FROM seasons WHERE club_id = $1) AS seasons, count(*) AS tournaments,
            coalesce(sum(${CARDS_OF_T}), 0)::int AS cards
     FROM tournaments t WHERE club_id = $1`,
    [clubId],
  );
  const grows = {
    seasons: seasons > 0,
    tournaments: tournaments > 0,
    cards: tournaments + cards > 0,
  };
  for (const what of ['seasons', 'tournaments', 'cards'] as const) {
    const total = held[what] + (adding[what] ?? 0);
    if (!grows[what] || total <= CAPACITY[what]) continue;
    throw Problem.tooLarge(
      `A club holds ${inFigures(CAPACITY[what])} ${what} at most, and this one would have ` +
        `${inFigures(total)}. Delete what it no longer needs, or go on in a second club.`,
    );
  }
}

/** Call it before a tournament or a card joins a season, with the cards that would join. */
export async function refuseIfSeasonFull(db: Db, seasonId: string, cards: number): Promise<void> {
  const [season] = await db.query<{ name: string; cards: number }[]>(
    `SELECT name, (SELECT coalesce(sum(${CARDS_OF_T}), 0)::int FROM tournaments t
                   WHERE t.season_id = $1 AND t.club_id IS NOT NULL) AS cards
     FROM seasons WHERE id = $1`,
    [seasonId],
  );
  const total = (season?.cards ?? 0) + cards;
  if (total <= CAPACITY.cardsOfASeason) return;
  throw Problem.tooLarge(
    `A season holds ${inFigures(CAPACITY.cardsOfASeason)} cards at most, and ` +
      `${season?.name ?? 'this one'} would have ${inFigures(total)}. Make it two seasons.`,
  );
}

/** How many cards each of these tournaments has, whether they count or not. */
export async function countCards(db: Db, tournamentIds: string[]): Promise<Map<string, number>> {
  const counts = await db.query<{ id: string; cards: number }[]>(
    `SELECT t.id, ${CARDS_OF_T} AS cards FROM unnest($1::uuid[]) AS t (id)`,
    [tournamentIds],
  );
  return new Map(counts.map(({ id, cards }) => [id, cards]));
}

/** A subquery, so that the planner never scans other clubs' cards. */
const CARDS_OF_T = '(SELECT count(*) FROM cards WHERE tournament_id = t.id)';

const inFigures = (count: number): string => count.toLocaleString('en');
