import type { Db } from '../../../platform/database/database';
import { refuseOverCapacity, refuseOverSeasonCapacity } from '../../clubs/capacity';
import { selectClubSize, selectSeasonSize } from '../play/play.queries';

/** Call it before storing. A club that is full of cards takes no further tournament either. */
export async function refuseIfClubFull(
  db: Db,
  clubId: string,
  adding: { tournaments: number; cards?: number },
): Promise<void> {
  const { tournaments, cards = 0 } = adding;
  if (tournaments + cards === 0) return;
  const [held] = await selectClubSize(db, { clubId });
  if (tournaments > 0) refuseOverCapacity('tournaments', held!.tournaments + tournaments);
  refuseOverCapacity('cards', held!.cards + cards);
}

/** Call it before a tournament or a card joins a season, with the cards that would join. */
export async function refuseIfSeasonFull(db: Db, seasonId: string, cards: number): Promise<void> {
  const [season] = await selectSeasonSize(db, { seasonId });
  if (season) refuseOverSeasonCapacity(season.name, season.cards + cards);
}
