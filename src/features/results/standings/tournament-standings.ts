import { rankClubs } from '../../../domain/ranking/team-standings';
import type { Db } from '../../../platform/database/database';
import { found } from '../../../platform/http/problem';
import {
  loadPlayedTournaments,
  ordersOf,
  resultsOf,
  type PlayedTournament,
} from '../../tournaments/play/results';
import type { StandingsDto } from './standings.dto';

export async function loadStandings(db: Db, tournamentId: string): Promise<StandingsDto> {
  const [played] = await loadPlayedTournaments(db, [tournamentId]);
  return standingsOf(found(played, 'tournament'));
}

export function standingsOf(played: PlayedTournament): StandingsDto {
  const { tournament } = played;
  const { cards, players, teams, teamSize } = resultsOf(played);
  const entrants = new Map(cards.map((card) => [card.playerId, card]));
  const [playersOff, teamsOff] = [
    new Set(ordersOf(played, 'players').flat()),
    new Set(ordersOf(played, 'teams').flat()),
  ];
  return {
    measure: tournament.rules.measure,
    standings: players.map(({ cards: own, ...row }) => {
      const { name, guest, team, club } = entrants.get(row.playerId)!;
      return {
        ...row,
        ...{ name, guest, team, club },
        byThrowOff: playersOff.has(row.playerId),
        cards: own.map(({ game, games, score, points }) => ({ game, games, score, points })),
      };
    }),
    teamSize,
    teams: teams.map((row) => ({
      ...row,
      byThrowOff: teamsOff.has(row.team),
    })),
    clubs: rankClubs(cards),
  };
}
