import type { Db } from '../../../platform/database/database';
import { found } from '../../../platform/http/problem';
import type { ClubAccess } from '../../identity/access/club-access';
import { may, type Role } from '../../identity/access/roles';
import type { EntrantDto, EntryDto } from './entries.dto';
import { selectEntrants, type Entrant } from './entries.queries';
import type { Entry } from './entry.entity';

export function loadEntrants(db: Db, tournamentId: string): Promise<Entrant[]> {
  return selectEntrants(db, { tournamentId });
}

export function toEntrantDto(entrant: Entrant, role: Role): EntrantDto {
  const { playerId, name, memberNo, hasNamesake } = entrant;
  return { playerId, name, ...(hasNamesake && may(role, 'read-inside') && { memberNo }) };
}

export function playsIn(entry: Pick<Entry, 'fromGame' | 'lastGame'>, game: number): boolean {
  return game >= entry.fromGame && game <= (entry.lastGame ?? Infinity);
}

/** Why an entrant cannot play in a game; null where they can. */
export function whyNotIn(
  entrant: Pick<Entrant, 'name' | 'fromGame' | 'lastGame'>,
  game: number,
): string | null {
  if (playsIn(entrant, game)) return null;
  const { name, fromGame } = entrant;
  const why = game < fromGame ? `is entered only from game ${fromGame}` : 'has withdrawn';
  return `${name} ${why}. The secretary can change the entry.`;
}

export const NOT_ENTERED = 'This player is not entered in the tournament.';

export function entrantOf(entrants: Entrant[], playerId: string): Entrant {
  return found(
    entrants.find((entrant) => entrant.playerId === playerId),
    'entry',
  );
}

export function toEntryDto(entrant: Entrant, { role }: ClubAccess): EntryDto {
  const { guest, team, club, fromGame, lastGame, keepsTable, apartFrom, categoryIds } = entrant;
  return {
    ...toEntrantDto(entrant, role),
    ...{ guest, team, club, fromGame, lastGame },
    ...(may(role, 'run-tournament') && { keepsTable, apartFrom, categoryIds }),
  };
}
