import type { ClubDto } from './schema';

export interface Rights {
  mayRun: boolean;
  mayScore: boolean;
  isMember: boolean;
}

/** What the pages offer a role in its club. The server checks each request for itself. */
export function rightsOf(role: ClubDto['role']): Rights {
  const mayRun = role === 'secretary' || role === 'administrator';
  const mayScore = mayRun || role === 'scorer';
  return { mayRun, mayScore, isMember: mayScore || role === 'member' };
}
