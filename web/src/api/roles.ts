import { isForThisPage, workingHelperCode } from './helper-code';
import type { ClubDto } from './schema';

export interface Rights {
  mayRun: boolean;
  /** Its entries, draw, prizes and closing. */
  mayRunNight: boolean;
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
    mayScore: isScorer || helping !== null,
    isMember: isScorer || role === 'member',
  };
}
