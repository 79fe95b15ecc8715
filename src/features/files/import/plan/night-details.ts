import { dayInWords } from '../../../clubs/day-in-words';
import { nameKey } from '../../../players/name-keys';
import type { Tournament } from '../../../tournaments/tournament.entity';
import type { Heading, Line } from '../layout/line';
import type { FileTournament } from './file-tournaments';

/** What a night is called that its file does not name. */
export const PLAIN_NAME = 'Club night';

export interface Contradiction {
  line: Line;
  column: Heading;
  /** A sentence with both the club's and the file's. */
  detail: string;
}

export function nightInWords({ name, date }: Tournament): string {
  return `${name} of ${dayInWords(date)}`;
}

export function hasTrophy({ trophy }: Tournament, name: string): boolean {
  return trophy !== null && nameKey(trophy) === nameKey(name);
}

/** Where the file's Trophy or Shield is not the stored tournament's. What it leaves blank agrees. */
export function contradictions(
  { trophy, shield }: FileTournament,
  { tournament, hasCards }: { tournament: Tournament; hasCards: boolean },
): Contradiction[] {
  const found: Contradiction[] = [];
  if (trophy && !hasTrophy(tournament, trophy.trophy)) {
    const ours = tournament.trophy ? `the trophy ${tournament.trophy}` : 'no trophy';
    const detail = `The club's ${nightInWords(tournament)} has ${ours}, and the file gives ${trophy.trophy}.`;
    found.push({ line: trophy.line, column: 'Trophy', detail });
  }
  const { countsForShield, seasonId, closedAt } = tournament;
  // The export says no for a night that would count, but is still open or has no season.
  const isOffForNow = hasCards && !(seasonId && closedAt);
  if (shield && shield.shield !== countsForShield && (shield.shield || !isOffForNow)) {
    const [ours, theirs] = countsForShield ? ['counts', 'no'] : ['does not count', 'yes'];
    const detail = `The club's ${nightInWords(tournament)} ${ours} for the Shield, and the file says ${theirs}.`;
    found.push({ line: shield.line, column: 'Shield', detail });
  }
  return found;
}

/** Whether its name is no more than the one that all its schedule's nights have. */
export function hasRoutineName({ name, scheduledAs, trophy }: Tournament): boolean {
  const key = nameKey(name);
  return !trophy && (key === nameKey(PLAIN_NAME) || Boolean(scheduledAs?.endsWith(` ${key}`)));
}
