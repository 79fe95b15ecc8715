import { In, IsNull, Not } from 'typeorm';
import { gamesPlayed, rankPlayers } from '../../domain/ranking/player-standings';
import {
  qualification,
  raceForShield,
  rankShield,
  type ShieldNight,
} from '../../domain/ranking/shield';
import type { Db } from '../../platform/database/database';
import { loadSeason } from '../seasons/seasons.service';
import { loadCountedCards } from '../tournaments/counted-cards';
import { ordersOf } from '../tournaments/results';
import { Tournament } from '../tournaments/tournament.entity';
import type { RaceDto, ShieldDto, ShieldNightDto } from './standings.dto';

export interface CountedNight extends ShieldNight {
  tournament: Tournament;
}

interface CountedNights {
  nights: CountedNight[];
  names: Map<string, string>;
}

/** The tournaments that count for these seasons' Shields and have a card, by date. */
export async function loadCountedNights(db: Db, seasonIds: string[]): Promise<CountedNights> {
  const closed = await db.find(Tournament, {
    where: { seasonId: In(seasonIds), countsForShield: true, closedAt: Not(IsNull()) },
    order: { date: 'ASC', createdAt: 'ASC', id: 'ASC' },
  });
  const cardsOf = await loadCountedCards(
    db,
    closed.map(({ id }) => id),
  );
  const names = new Map<string, string>();
  const nights = closed.flatMap((tournament) => {
    const cards = cardsOf.get(tournament.id)!;
    if (cards.length === 0) return [];
    for (const { playerId, name } of cards) names.set(playerId, name);
    // Guests are ranked first and dropped after, since a throw-off can have named one.
    const guests = new Set(cards.filter(({ guest }) => guest).map(({ playerId }) => playerId));
    const everyone = rankPlayers(cards, ordersOf(tournament, 'players'));
    const standings = everyone.filter(({ playerId }) => !guests.has(playerId));
    return { tournament, tournamentId: tournament.id, games: gamesPlayed(cards), standings };
  });
  return { nights, names };
}

export async function loadShield(db: Db, seasonId: string): Promise<ShieldDto> {
  const { shield } = await loadSeason(db, seasonId);
  const { nights, names } = await loadCountedNights(db, [seasonId]);
  return {
    shield,
    qualification: qualification(shield, nights),
    tournaments: nights.map(toNightDto),
    standings: rankShield(shield, nights).map((row) => ({
      ...row,
      name: names.get(row.playerId)!,
    })),
  };
}

export async function loadRace(db: Db, seasonId: string): Promise<RaceDto> {
  const { shield } = await loadSeason(db, seasonId);
  const { nights, names } = await loadCountedNights(db, [seasonId]);
  const { stages, runners } = raceForShield(shield, nights);
  return {
    tournaments: stages.map(toNightDto),
    players: runners.map((runner) => ({ ...runner, name: names.get(runner.playerId)! })),
  };
}

function toNightDto({ tournament: { id, name, date } }: CountedNight): ShieldNightDto {
  return { id, name, date };
}
