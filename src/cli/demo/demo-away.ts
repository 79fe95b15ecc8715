import type { INestApplicationContext } from '@nestjs/common';
import type { ClubAccess } from '../../features/identity/access/club-access';
import { ClosingService } from '../../features/tournaments/closing.service';
import type { NewEntryDto } from '../../features/tournaments/entries/entries.dto';
import type { NewTournamentDto } from '../../features/tournaments/tournaments.dto';
import { TournamentsService } from '../../features/tournaments/tournaments.service';
import { dayIn } from './demo-calendar';

const TEAM = 'Harbour Lights A';
const CUP = { name: 'Straits Cup', trophy: 'Straits Cup', ruleSet: 'stc', games: 3 };

/** One that was won, of which only the placing is known, and a year later one with our team's cards. */
export async function playAwayMatches(
  app: INestApplicationContext,
  access: ClubAccess,
  { today, members, seasonIds }: { today: string; members: NewEntryDto[]; seasonIds: string[] },
  play: (fields: NewTournamentDto, entries: NewEntryDto[]) => Promise<string>,
): Promise<void> {
  const won = { host: 'Peak Club', placings: [{ place: 1, of: 5 }] };
  const fields = { ...CUP, date: dayIn(today, -16, 8), seasonId: seasonIds[0], away: won };
  const { id } = await app.get(TournamentsService).create(access, fields);
  await app.get(ClosingService).close(access, id);

  const away = { host: 'Riverside Club', placings: [{ place: 2, of: 6, team: TEAM }] };
  const team = members.slice(0, 4).map((entry) => ({ ...entry, team: TEAM }));
  await play({ ...CUP, date: dayIn(today, -4, 8), seasonId: seasonIds[1], away }, team);
}
