import { rankClubs } from '../../domain/ranking/team-standings';
import type { Db } from '../../platform/database/database';
import { loadResults, ordersOf } from '../tournaments/results';
import { loadTournament } from '../tournaments/tournament-store';
import type { StandingsDto } from './standings.dto';

export async function loadStandings(db: Db, tournamentId: string): Promise<StandingsDto> {
  const tournament = await loadTournament(db, tournamentId);
  const { cards, players, teams, teamSize } = await loadResults(db, tournament);
  const entrants = new Map(cards.map((card) => [card.playerId, card]));
  const [playersOff, teamsOff] = [
    new Set(ordersOf(tournament, 'players').flat()),
    new Set(ordersOf(tournament, 'teams').flat()),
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
