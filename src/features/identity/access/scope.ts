import { isId } from '../../../platform/http/fields';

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
}

const ownersIn = (table: string): string => `SELECT id AS key, club_id FROM ${table}`;

/**
 * What a route's path can be about, and so whose permission is needed. `owners` is SQL for the `key`
 * and the `club_id` of each such thing. The first that a path has decides: an entry's path has a
 * tournament and a player.
 */
export const SCOPES = {
  slug: { noun: 'club', owners: 'SELECT slug AS key, id AS club_id FROM clubs' },
  tournamentId: { noun: 'tournament', owners: ownersIn('tournaments') },
  seasonId: { noun: 'season', owners: ownersIn('seasons') },
  playerId: { noun: 'player', owners: `${ownersIn('players')} WHERE merged_into IS NULL` },
  importId: { noun: 'import', owners: ownersIn('imports') },
  ruleSetId: { noun: 'rule set', owners: ownersIn('rule_variations') },
};

export type ScopeParameter = keyof typeof SCOPES;
const SCOPE_PARAMETERS = Object.keys(SCOPES) as ScopeParameter[];

export function scopeOf(parameters: PathParameters): ScopeParameter {
  const scope = SCOPE_PARAMETERS.find((parameter) => parameter in parameters);
  if (!scope) throw new TypeError("A route with a club's permission must name something of a club");
  return scope;
}

export function isWellFormed(parameter: ScopeParameter, key: string): boolean {
  return parameter === 'slug' ? SLUG.test(key) : isId(key);
}

export const SCOPED_CLUB_COLUMNS =
  'id, slug, name, time_zone AS "timeZone", visibility, results_version AS "resultsVersion"';

/** SQL for the ScopedClub of each thing in the list, with that thing's `key`. */
export function clubsSql(parameter: ScopeParameter, keys: string): string {
  const { owners } = SCOPES[parameter];
  return `
    SELECT key, ${SCOPED_CLUB_COLUMNS}
    FROM (${owners}) AS owned JOIN clubs ON id = club_id WHERE key = ANY(${keys})`;
}
