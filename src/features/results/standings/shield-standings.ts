import { IsNull, Not, type FindOptionsWhere } from 'typeorm';
import { categoriesIn } from '../../../domain/ranking/categories';
import {
  qualification,
  raceForShield,
  rankShield,
  type ShieldTournament,
} from '../../../domain/ranking/shield';
import type { Db } from '../../../platform/database/database';
import { inSlices } from '../../../platform/threads/in-slices';
import { loadSeason } from '../../seasons/season-store';
import type { Season } from '../../seasons/season.entity';
import type { PlayedTournament } from '../../tournaments/play/results';
import { Tournament } from '../../tournaments/tournament.entity';
import { rankTournament, type RankedTournament } from '../club-history/ranked-tournament';
import type { ResultsReader } from './results-reader';
import type { RaceDto, ShieldDto, ShieldNightDto } from './standings.dto';

export interface CountedTournament extends ShieldTournament {
  about: ShieldNightDto;
  hasCards: boolean;
  standings: (ShieldTournament['standings'][number] & { name: string; categoryIds: string[] })[];
}

export interface CountedSeason {
  season: Season;
  /** The tournaments that count for its Shield and have a card, by date. */
  tournaments: CountedTournament[];
}

/** The closed tournaments that count for a Shield, by date. */
export function findShieldTournaments(
  db: Db,
  where: FindOptionsWhere<Tournament>,
): Promise<Pick<Tournament, 'id' | 'seasonId'>[]> {
  return db.find(Tournament, {
    select: { id: true, seasonId: true },
    where: { ...where, countsForShield: true, closedAt: Not(IsNull()) },
    order: { date: 'ASC', createdAt: 'ASC', id: 'ASC' },
  });
}

/** All that any Shield takes from a tournament. Guests are ranked first, and dropped after. */
export function forShield({ summary, length, players }: RankedTournament): CountedTournament {
  const { id, name, date } = summary;
  const standings = players
    .filter(({ guest }) => !guest)
    .map((place) => {
      const { playerId, rank, categoryIds, openingGames: games, openingResult: result } = place;
      return { playerId, name: place.name, categoryIds, rank, games, result };
    });
  const hasCards = players.length > 0;
  return { about: { id, name, date }, tournamentId: id, games: length, hasCards, standings };
}

export function toCountedTournament(played: PlayedTournament): CountedTournament {
  return forShield(rankTournament(played));
}

export const wasPlayed = (tournament: CountedTournament): boolean => tournament.hasCards;

export function namesIn(tournaments: CountedTournament[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const { standings } of tournaments) {
    for (const { playerId, name } of standings) names.set(playerId, name);
  }
  return names;
}

export async function loadCountedSeason(
  reader: ResultsReader,
  clubId: string,
  seasonId: string,
): Promise<CountedSeason> {
  const { season, tournaments } = await reader.tournaments(
    clubId,
    async (db) => ({
      season: await loadSeason(db, seasonId),
      tournamentIds: (await findShieldTournaments(db, { seasonId })).map(({ id }) => id),
    }),
    toCountedTournament,
  );
  return { season, tournaments: tournaments.filter(wasPlayed) };
}

export async function shieldOf({
  season: { shield },
  tournaments,
}: CountedSeason): Promise<ShieldDto> {
  const names = namesIn(tournaments);
  const rows = await inSlices(rankShield(shield, tournaments));
  return {
    shield,
    qualification: qualification(shield, tournaments),
    tournaments: tournaments.map(({ about }) => about),
    standings: rows.map((row) => ({ ...row, name: names.get(row.playerId)! })),
    categoryIds: categoriesIn(tournaments),
  };
}

export async function raceOf({ season, tournaments }: CountedSeason): Promise<RaceDto> {
  const names = namesIn(tournaments);
  const { stages, runners } = await inSlices(raceForShield(season.shield, tournaments));
  return {
    tournaments: stages.map(({ about }) => about),
    players: runners.map((runner) => ({ ...runner, name: names.get(runner.playerId)! })),
  };
}
