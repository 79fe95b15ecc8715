import { Any } from 'typeorm';
import { rankPlayers, type PlayerResult } from '../../../domain/ranking/player-standings';
import type { Ranked } from '../../../domain/ranking/ranks';
import {
  commonestTeamSize,
  rankTeams,
  type TeamResult,
} from '../../../domain/ranking/team-standings';
import type { Db } from '../../../platform/database/database';
import { Tournament, type ThrowOff } from '../tournament.entity';
import { loadCountedCards, type StoredCard } from './counted-cards';

export interface Results {
  cards: StoredCard[];
  players: Ranked<PlayerResult>[];
  teamSize: number | null;
  teams: Ranked<TeamResult>[];
}

export function ordersOf({ throwOffs }: Tournament, kind: ThrowOff['kind']): string[][] {
  return throwOffs.filter((each) => each.kind === kind).map(({ order }) => order);
}

/** A tournament with what its results are made from. */
export interface PlayedNight {
  tournament: Tournament;
  cards: StoredCard[];
  /** The team of each entrant who has one. */
  sides: string[];
}

export async function loadResults(db: Db, tournament: Tournament): Promise<Results> {
  const [night] = await withCards(db, [tournament]);
  return resultsOf(night!);
}

/** Three statements, however many tournaments there are. */
export async function loadPlayedNights(db: Db, ids: string[]): Promise<PlayedNight[]> {
  return withCards(db, await db.findBy(Tournament, { id: Any(ids) }));
}

export function resultsOf({ tournament, cards, sides }: PlayedNight): Results {
  const teamSize = tournament.teamSize ?? commonestTeamSize(sides);
  return {
    cards,
    players: rankPlayers(cards, ordersOf(tournament, 'players')),
    teamSize,
    teams: teamSize ? rankTeams(cards, teamSize, ordersOf(tournament, 'teams')) : [],
  };
}

async function withCards(db: Db, tournaments: Tournament[]): Promise<PlayedNight[]> {
  const ids = tournaments.map(({ id }) => id);
  const cardsOf = await loadCountedCards(db, ids);
  const teams = await db.query<{ id: string; sides: string[] }[]>(
    `SELECT id, ARRAY(SELECT team FROM entries WHERE tournament_id = t.id AND team IS NOT NULL) AS sides
     FROM unnest($1::uuid[]) AS t (id)`,
    [ids],
  );
  const sidesOf = new Map(teams.map(({ id, sides }) => [id, sides]));
  return tournaments.map((tournament) => ({
    tournament,
    cards: cardsOf.get(tournament.id)!,
    sides: sidesOf.get(tournament.id)!,
  }));
}
