import { isId } from '../../platform/http/fields';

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

/** The thing that a route's path is about, and so the club whose permission is needed. */
export interface Scope {
  parameter: string;
  noun: string;
  /** SQL for the `key` and the `club_id` of each such thing. */
  owners: string;
}

const ownersIn = (table: string): string => `SELECT id AS key, club_id FROM ${table}`;

// The first that a path has decides: an entry's path has a tournament and a player.
const SCOPES: Scope[] = [
  { parameter: 'slug', noun: 'club', owners: 'SELECT slug AS key, id AS club_id FROM clubs' },
  { parameter: 'tournamentId', noun: 'tournament', owners: ownersIn('tournaments') },
  { parameter: 'seasonId', noun: 'season', owners: ownersIn('seasons') },
  {
    parameter: 'playerId',
    noun: 'player',
    owners: `${ownersIn('players')} WHERE merged_into IS NULL`,
  },
  { parameter: 'importId', noun: 'import', owners: ownersIn('imports') },
  { parameter: 'ruleSetId', noun: 'rule set', owners: ownersIn('rule_variations') },
];

export function scopeOf(parameters: PathParameters): Scope {
  const scope = SCOPES.find(({ parameter }) => parameter in parameters);
  if (!scope) throw new TypeError("A route with a club's permission must name something of a club");
  return scope;
}

export function isWellFormed({ parameter }: Scope, key: string): boolean {
  return parameter === 'slug' ? SLUG.test(key) : isId(key);
}

/** SQL for the ScopedClub of each thing in the list, with that thing's `key`. */
export function clubsSql(parameter: string, keys: string): string {
  const { owners } = scopeOf({ [parameter]: '' });
  return `
    SELECT key, id, slug, name, time_zone AS "timeZone", visibility, results_version AS "resultsVersion"
    FROM (${owners}) AS owned JOIN clubs ON id = club_id WHERE key = ANY(${keys})`;
}
