import { Any } from 'typeorm';
import type { Db } from '../../../../platform/database/database';
import { Tournament } from '../../../tournaments/tournament.entity';
import { nightInWords } from './night-details';
import type { PlannedTournament } from './plan';

/** A note for each cancelled tournament on whose day the file makes another. */
export async function aboutCancelled(
  db: Db,
  clubId: string,
  planned: PlannedTournament[],
): Promise<string[]> {
  const made = planned.filter(({ outcome }) => outcome === 'made');
  const date = Any(made.map(({ tournament }) => tournament.date));
  const cancelled = await db.find(Tournament, {
    where: { clubId, date, cancelled: true },
    order: { date: 'ASC' },
  });
  return cancelled.map(
    (tournament) =>
      `${nightInWords(tournament)} is cancelled, so that day's results make a new night. ` +
      'If they belong in it, put it back on first.',
  );
}
