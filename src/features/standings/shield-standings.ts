import { groupBy } from 'es-toolkit';
import { IsNull, Not } from 'typeorm';
import { gamesPlayed, rankPlayers } from '../../domain/ranking/player-standings';
import { qualification, rankShield } from '../../domain/ranking/shield';
import type { Db } from '../../platform/database/database';
import { loadSeason } from '../seasons/seasons.service';
import { loadCountedCards } from '../tournaments/counted-cards';
import { Tournament } from '../tournaments/tournament.entity';
import type { ShieldDto } from './standings.dto';

export async function loadShield(db: Db, seasonId: string): Promise<ShieldDto> {
  const { shield } = await loadSeason(db, seasonId);
  const closed = await db.find(Tournament, {
    where: { seasonId, countsForShield: true, closedAt: Not(IsNull()) },
    order: { date: 'ASC', createdAt: 'ASC', id: 'ASC' },
  });
  const cards = await loadCountedCards(
    db,
    closed.map(({ id }) => id),
  );
  const cardsByNight = groupBy(cards, (card) => card.tournamentId);
  const played = closed.filter(({ id }) => id in cardsByNight);
  const nights = played.map(({ id }) => ({
    tournamentId: id,
    games: gamesPlayed(cardsByNight[id]!),
    standings: rankPlayers(cardsByNight[id]!).filter(
      (row) => !cardsByNight[id]!.find((card) => card.playerId === row.playerId)!.guest,
    ),
  }));
  const names = new Map(cards.map(({ playerId, name }) => [playerId, name]));
  return {
    shield,
    qualification: qualification(shield, nights),
    tournaments: played.map(({ id, name, date }) => ({ id, name, date })),
    standings: rankShield(shield, nights).map((row) => ({
      ...row,
      name: names.get(row.playerId)!,
    })),
  };
}
