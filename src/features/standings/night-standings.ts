import { rankPlayers } from '../../domain/ranking/player-standings';
import type { Db } from '../../platform/database/database';
import { loadCountedCards } from '../tournaments/counted-cards';
import { loadTournament } from '../tournaments/tournament-store';
import type { StandingsDto } from './standings.dto';

export async function loadStandings(db: Db, tournamentId: string): Promise<StandingsDto> {
  const tournament = await loadTournament(db, tournamentId);
  const cards = await loadCountedCards(db, [tournamentId]);
  const players = new Map(cards.map(({ playerId, name, guest }) => [playerId, { name, guest }]));
  return {
    measure: tournament.rules.measure,
    standings: rankPlayers(cards).map((row) => ({
      ...row,
      ...players.get(row.playerId)!,
      cards: row.cards.map(({ game, games, score, points }) => ({ game, games, score, points })),
    })),
  };
}
