import { isEqual } from 'es-toolkit';
import { rankShield, type ShieldRow } from '../../../domain/ranking/shield';
import { inSlices } from '../../../platform/threads/in-slices';
import type { Season } from '../../seasons/season.entity';
import { forShield, namesIn } from '../standings/shield-standings';
import type { RankedTournament } from './ranked-tournament';

export type ShieldPlace = Omit<ShieldRow, 'results'> & { name: string };

export interface RankedShield {
  season: Season;
  /** Those that count and have a card, by date. */
  tournaments: RankedTournament[];
  /** By player, in the table's order. */
  places: Map<string, ShieldPlace>;
  /** How many players have a rank. */
  ranked: number;
}

/** An `earlier` table is used again where it was made by the same rule from the same tournaments. */
export async function rankSeason(
  season: Season,
  tournaments: RankedTournament[],
  earlier?: RankedShield,
): Promise<RankedShield> {
  const isUnchanged =
    earlier?.tournaments.length === tournaments.length &&
    earlier.tournaments.every((each, index) => each === tournaments[index]) &&
    isEqual(earlier.season.shield, season.shield);
  if (isUnchanged) return { ...earlier, season };

  const counted = tournaments.map(forShield);
  const names = namesIn(counted);
  const rows = await inSlices(rankShield(season.shield, counted));
  const places = new Map<string, ShieldPlace>();
  for (const { rank, playerId, value, events, games, movement, needs } of rows) {
    const name = names.get(playerId)!;
    places.set(playerId, { rank, playerId, name, value, events, games, movement, needs });
  }
  return { season, tournaments, places, ranked: rows.filter(({ rank }) => rank !== null).length };
}
