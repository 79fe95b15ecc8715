import { Any, Not } from 'typeorm';
import type { Db } from '../../../../platform/database/database';
import { Season } from '../../../seasons/season.entity';
import { Tournament } from '../../../tournaments/tournament.entity';
import type { Import } from '../import.entity';
import type { TournamentsUndone } from './undo-tournaments';

export interface SeasonsUndone {
  removedIds: string[];
  kept: number;
}

/** A season that the import made goes, unless it has been edited or a tournament stays in it. */
export async function planSeasons(
  db: Db,
  { id: importId, clubId, undoing }: Import,
  { removedIds, restored }: TournamentsUndone,
): Promise<SeasonsUndone> {
  const made = await db.findBy(Season, { clubId, id: Any(undoing.seasonIds ?? []) });
  const leaving = restored.filter(({ seasonId }) => !seasonId).map(({ id }) => id);
  const staying = await db.find(Tournament, {
    select: { id: true, seasonId: true },
    where: { seasonId: Any(made.map(({ id }) => id)), id: Not(Any([...removedIds, ...leaving])) },
  });
  const inUse = new Set(staying.map(({ seasonId }) => seasonId));
  const going = made.filter((season) => season.importId === importId && !inUse.has(season.id));
  return { removedIds: going.map(({ id }) => id), kept: made.length - going.length };
}
