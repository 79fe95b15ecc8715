import { isId } from '../../../platform/http/fields';
import type { MemberRole } from './roles';

export const SLUG = /^[a-z0-9]([a-z0-9-]{0,58}[a-z0-9])?$/;

export type PathParameters = Partial<Record<string, string>>;

export interface ScopedClub {
  id: string;
  slug: string;
  name: string;
  timeZone: string;
  visibility: 'members' | 'public';
  /** Rises with every change that can show in a table of results. */
  resultsVersion: number;
  /** Null where the caller is no member of it. */
  callersRole: MemberRole | null;
}

/**
 * The path parameters that say which club a request is about, and what each names. The first that a
 * path has decides: an entry's path has a tournament and a player.
 */
export const SCOPE_NOUNS = {
  slug: 'club',
  tournamentId: 'tournament',
  seasonId: 'season',
  playerId: 'player',
  importId: 'import',
  ruleSetId: 'rule set',
};

export type ScopeParameter = keyof typeof SCOPE_NOUNS;
const SCOPE_PARAMETERS = Object.keys(SCOPE_NOUNS) as ScopeParameter[];

export function scopeOf(parameters: PathParameters): ScopeParameter {
  const scope = SCOPE_PARAMETERS.find((parameter) => parameter in parameters);
  if (!scope) throw new TypeError("A route with a club's permission must name something of a club");
  return scope;
}

export function isWellFormed(parameter: ScopeParameter, key = ''): boolean {
  return parameter === 'slug' ? SLUG.test(key) : isId(key);
}
