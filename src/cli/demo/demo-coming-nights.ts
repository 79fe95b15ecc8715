import type { INestApplicationContext } from '@nestjs/common';
import type { ClubAccess } from '../../features/identity/access/club-access';
import type { NewTournamentDto } from '../../features/tournaments/tournaments.dto';
import { TournamentsService } from '../../features/tournaments/tournaments.service';

export const USUAL_NIGHT = { startsAt: '19:30', venue: 'The Upper Bar', capacity: 24 };

/** Makes a night, and calls it off. */
export async function addCancelledNight(
  app: INestApplicationContext,
  access: ClubAccess,
  fields: NewTournamentDto,
): Promise<void> {
  const tournaments = app.get(TournamentsService);
  const notes = 'The terrace is closed for repairs.';
  const { id } = await tournaments.create(access, {
    ...fields,
    name: 'Dice on the terrace',
    startsAt: '16:00',
    venue: 'The Terrace',
    notes,
  });
  await tournaments.edit(access, id, { cancelled: true });
}
