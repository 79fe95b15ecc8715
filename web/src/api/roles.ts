import { isForThisPage, workingHelperCode } from './helper-code';
import type { ClubDto } from './schema';

export interface Rights {
  mayRun: boolean;
  /** Its entrants' terms, draw, prizes and closing. */
  mayRunNight: boolean;
  /** Entering and removing, newcomers, the night's sign-ups, and who has paid. */
  mayCheckIn: boolean;
  mayScore: boolean;
  isMember: boolean;
}

/**
 * What the present page offers a role in its club, with what a helper's code adds at its own
 * tournament. The server checks each request for itself.
 */
export function rightsOf(role: ClubDto['role']): Rights {
  const mayRun = role === 'secretary' || role === 'administrator';
  const isScorer = mayRun || role === 'scorer';
  const code = workingHelperCode();
  const helping = isForThisPage(code) ? code.role : null;
  return {
    mayRun,
    mayRunNight: mayRun || helping === 'organiser',
    mayCheckIn: mayRun || helping === 'organiser' || helping === 'door',
    mayScore: isScorer || helping === 'organiser' || helping === 'helper',
    isMember: isScorer || role === 'member',
  };
}
