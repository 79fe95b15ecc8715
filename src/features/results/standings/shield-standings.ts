import { IsNull, Not, type FindOptionsWhere } from 'typeorm';
import { gamesPlayed, rankPlayers } from '../../../domain/ranking/player-standings';
import {
  qualification,
  raceForShield,
  rankShield,
  type ShieldNight,
} from '../../../domain/ranking/shield';
import type { Db } from '../../../platform/database/database';
import { inSlices } from '../../../platform/threads/in-slices';
import { loadSeason } from '../../seasons/season-store';
import type { Season } from '../../seasons/season.entity';
import { ordersOf, type PlayedNight } from '../../tournaments/play/results';
import { Tournament } from '../../tournaments/tournament.entity';
import type { ResultsReader } from './results-reader';
import type { RaceDto, ShieldDto, ShieldNightDto } from './standings.dto';

export interface CountedNight extends ShieldNight {
  about: ShieldNightDto;
  standings: (ShieldNight['standings'][number] & { name: string })[];
}

export interface CountedSeason {
  season: Season;
  /** The tournaments that count for its Shield and have a card, by date. */
  nights: CountedNight[];
}

/** The closed tournaments that count for a Shield, by date. */
export function findShieldNights(
  db: Db,
  where: FindOptionsWhere<Tournament>,
): Promise<Pick<Tournament, 'id' | 'seasonId'>[]> {
  return db.find(Tournament, {
    select: { id: true, seasonId: true },
    where: { ...where, countsForShield: true, closedAt: Not(IsNull()) },
    order: { date: 'ASC', createdAt: 'ASC', id: 'ASC' },
  });
}

export function toCountedNight(played: PlayedNight): CountedNight {
  const { tournament, cards } = played;
  const { id, name, date } = tournament;
  const entrants = new Map(cards.map((card) => [card.playerId, card]));
  // Guests are ranked first and dropped after, since a throw-off can have named one.
  const standings = rankPlayers(cards, ordersOf(played, 'players'))
    .filter(({ playerId }) => !entrants.get(playerId)!.guest)
    .map(({ playerId, rank, games, score, points }) => {
      return { playerId, name: entrants.get(playerId)!.name, rank, games, score, points };
    });
  return { about: { id, name, date }, tournamentId: id, games: gamesPlayed(cards), standings };
}

export const wasPlayed = (night: CountedNight): boolean => night.games > 0;

export function namesIn(nights: CountedNight[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const { standings } of nights) {
    for (const { playerId, name } of standings) names.set(playerId, name);
  }
  return names;
}

export async function loadCountedSeason(
  reader: ResultsReader,
  clubId: string,
  seasonId: string,
): Promise<CountedSeason> {
  const { season, nights } = await reader.nights(
    clubId,
    async (db) => ({
      season: await loadSeason(db, seasonId),
      tournamentIds: (await findShieldNights(db, { seasonId })).map(({ id }) => id),
    }),
    toCountedNight,
  );
  return { season, nights: nights.filter(wasPlayed) };
}

export async function shieldOf({ season: { shield }, nights }: CountedSeason): Promise<ShieldDto> {
  const names = namesIn(nights);
  const rows = await inSlices(rankShield(shield, nights));
  return {
    shield,
    qualification: qualification(shield, nights),
    tournaments: nights.map(({ about }) => about),
    standings: rows.map((row) => ({ ...row, name: names.get(row.playerId)! })),
  };
}

export async function raceOf({ season, nights }: CountedSeason): Promise<RaceDto> {
  const names = namesIn(nights);
  const { stages, runners } = await inSlices(raceForShield(season.shield, nights));
  return {
    tournaments: stages.map(({ about }) => about),
    players: runners.map((runner) => ({ ...runner, name: names.get(runner.playerId)! })),
  };
}
