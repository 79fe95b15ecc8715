import { rankPlayers, type PlayerResult } from '../../domain/ranking/player-standings';
import type { Ranked } from '../../domain/ranking/ranks';
import { commonestTeamSize, rankTeams, type TeamResult } from '../../domain/ranking/team-standings';
import type { Db } from '../../platform/database/database';
import { loadCountedCards, type StoredCard } from './counted-cards';
import type { ThrowOff, Tournament } from './tournament.entity';

export interface Results {
  cards: StoredCard[];
  players: Ranked<PlayerResult>[];
  teamSize: number | null;
  teams: Ranked<TeamResult>[];
}

export function ordersOf({ throwOffs }: Tournament, kind: ThrowOff['kind']): string[][] {
  return throwOffs.filter((each) => each.kind === kind).map(({ order }) => order);
}

export async function loadResults(db: Db, tournament: Tournament): Promise<Results> {
  return (await loadResultsOf(db, [tournament]))[0]!;
}

/** Two statements, however many tournaments there are. */
export async function loadResultsOf(db: Db, tournaments: Tournament[]): Promise<Results[]> {
  const ids = tournaments.map(({ id }) => id);
  const cardsOf = await loadCountedCards(db, ids);
  const sides = await db.query<{ id: string; teams: string[] }[]>(
    `SELECT tournament_id AS id, array_agg(team) AS teams FROM entries
     WHERE tournament_id = ANY($1) AND team IS NOT NULL GROUP BY tournament_id`,
    [ids],
  );
  const teamsOf = new Map(sides.map(({ id, teams }) => [id, teams]));
  return tournaments.map((tournament) => {
    const cards = cardsOf.get(tournament.id) ?? [];
    const teamSize = tournament.teamSize ?? commonestTeamSize(teamsOf.get(tournament.id) ?? []);
    return {
      cards,
      players: rankPlayers(cards, ordersOf(tournament, 'players')),
      teamSize,
      teams: teamSize ? rankTeams(cards, teamSize, ordersOf(tournament, 'teams')) : [],
    };
  });
}
