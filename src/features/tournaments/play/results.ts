import { Any } from 'typeorm';
import { rankPlayers, type PlayerResult } from '../../../domain/ranking/player-standings';
import type { Ranked } from '../../../domain/ranking/ranks';
import {
  commonestTeamSize,
  rankTeams,
  type TeamResult,
} from '../../../domain/ranking/team-standings';
import { holds, type ThrowOff } from '../../../domain/ranking/ties';
import type { Db } from '../../../platform/database/database';
import { selectTeams } from '../entries/entries.queries';
import { Tournament } from '../tournament.entity';
import { loadCountedCards, type EntrantsCard } from './counted-cards';

export interface Results {
  cards: EntrantsCard[];
  players: Ranked<PlayerResult>[];
  teamSize: number | null;
  teams: Ranked<TeamResult>[];
  heldThrowOffs: ThrowOff[];
}

export function ordersOf({ heldThrowOffs }: PlayedTournament, kind: ThrowOff['kind']): string[][] {
  return heldThrowOffs.filter((each) => each.kind === kind).map(({ order }) => order);
}

/** A tournament with what its results are made from. */
export interface PlayedTournament {
  tournament: Tournament;
  cards: EntrantsCard[];
  /** How many of a team's cards count in each game. */
  teamSize: number | null;
  /** Those of its throw-offs whose tie is still there. */
  heldThrowOffs: ThrowOff[];
}

export async function loadResults(db: Db, tournament: Tournament): Promise<Results> {
  const [played] = await withCards(db, [tournament]);
  return resultsOf(played!);
}

/** Three statements, however many tournaments there are. */
export async function loadPlayedTournaments(db: Db, ids: string[]): Promise<PlayedTournament[]> {
  return withCards(db, await db.findBy(Tournament, { id: Any(ids) }));
}

export function resultsOf(played: PlayedTournament): Results {
  const { cards, teamSize, heldThrowOffs } = played;
  return {
    cards,
    players: rankPlayers(cards, ordersOf(played, 'players')),
    teamSize,
    teams: teamSize ? rankTeams(cards, teamSize, ordersOf(played, 'teams')) : [],
    heldThrowOffs,
  };
}

async function withCards(db: Db, tournaments: Tournament[]): Promise<PlayedTournament[]> {
  const ids = tournaments.map(({ id }) => id);
  const cardsOf = await loadCountedCards(db, ids);
  const entered = await selectTeams(db, { tournamentIds: ids });
  const teamsOf = new Map(entered.map(({ id, teams }) => [id, teams]));
  return tournaments.map((tournament) => {
    const cards = cardsOf.get(tournament.id)!;
    const teamSize = tournament.teamSize ?? commonestTeamSize(teamsOf.get(tournament.id)!);
    const played = { tournament, cards, teamSize, heldThrowOffs: [] };
    if (tournament.throwOffs.length === 0) return played;
    const totals = resultsOf(played);
    return { ...played, heldThrowOffs: tournament.throwOffs.filter((each) => holds(each, totals)) };
  });
}
