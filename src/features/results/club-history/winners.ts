import { uniq } from 'es-toolkit';
import { isWin, winnersAmong } from '../../../domain/ranking/away';
import { isSharedBy } from '../away/away-result';
import type { RankedTournament } from './ranked-tournament';

export interface Winner {
  playerId: string;
  name: string;
  guest: boolean;
  /** Where it was won by their team. */
  team: string | null;
}

export interface Winners {
  /** Those who came first themselves. */
  players: Winner[];
  teams: string[];
  /** Those who have a card in a winning team, or for the club where it won away. */
  sharers: Winner[];
}

/** Who won a tournament: by its standings, or for an away match by our placings alone. */
export function winnersOf(tournament: RankedTournament): Winners {
  if (tournament.awayResult) return winnersAway(tournament);
  const { summary, players } = tournament;
  const teams = winnersAmong(summary, tournament.teams);
  const inWinningTeam = new Set(teams.flatMap(({ playerIds }) => playerIds));
  return {
    players: winnersAmong(summary, players).map((place) => toWinner(place, null)),
    teams: teams.map(({ team }) => team),
    sharers: players
      .filter(({ playerId }) => inWinningTeam.has(playerId))
      .map((place) => toWinner(place, place.team)),
  };
}

/** Where guests alone won it, the clubs that they played for. */
export function otherClubsWinning(tournament: RankedTournament): string[] {
  const { players, teams, sharers } = winnersOf(tournament);
  const ids = new Set((teams.length > 0 ? sharers : players).map(({ playerId }) => playerId));
  const winners = tournament.players.filter(({ playerId }) => ids.has(playerId));
  return winners.every(({ guest }) => guest) ? uniq(winners.flatMap(({ club }) => club ?? [])) : [];
}

function winnersAway({ awayResult, players, placed }: RankedTournament): Winners {
  const wins = awayResult!.placings.filter(isWin);
  const firsts = placed.filter(({ id }) => wins.some(({ playerId }) => playerId === id));
  return {
    players: firsts.map(({ id, name, guest }) => {
      const entrant = players.find(({ playerId }) => playerId === id);
      return toWinner(entrant ?? { playerId: id, name, guest }, null);
    }),
    teams: wins.flatMap(({ team }) => team ?? []),
    sharers: players.flatMap((place) => {
      const win = wins.find((each) => isSharedBy(each, place));
      return win ? toWinner(place, win.team) : [];
    }),
  };
}

function toWinner({ playerId, name, guest }: Omit<Winner, 'team'>, team: string | null): Winner {
  return { playerId, name, guest, team };
}
