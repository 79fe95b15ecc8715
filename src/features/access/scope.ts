import type { Db } from '../../platform/database/database';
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
  /** SQL for the id of its club, from the parameter's value. */
  clubIdSql: string;
}

const ownedBy = (table: string): string => `SELECT club_id FROM ${table} WHERE id = $1`;

// The first that a path has decides: an entry's path has a tournament and a player.
const SCOPES: Scope[] = [
  { parameter: 'slug', noun: 'club', clubIdSql: 'SELECT id FROM clubs WHERE slug = $1' },
  { parameter: 'tournamentId', noun: 'tournament', clubIdSql: ownedBy('tournaments') },
  { parameter: 'seasonId', noun: 'season', clubIdSql: ownedBy('seasons') },
  {
    parameter: 'playerId',
    noun: 'player',
    clubIdSql: `${ownedBy('players')} AND merged_into IS NULL`,
  },
  { parameter: 'importId', noun: 'import', clubIdSql: ownedBy('imports') },
  { parameter: 'ruleSetId', noun: 'rule set', clubIdSql: ownedBy('rule_variations') },
];

export function scopeOf(parameters: PathParameters): Scope {
  const scope = SCOPES.find(({ parameter }) => parameter in parameters);
  if (!scope) throw new TypeError("A route with a club's permission must name something of a club");
  return scope;
}

export async function findClub(db: Db, scope: Scope, key: string): Promise<ScopedClub | null> {
  const isWellFormed = scope.parameter === 'slug' ? SLUG.test(key) : isId(key);
  if (!isWellFormed) return null;
  const [club] = await db.query<ScopedClub[]>(
    `SELECT id, slug, name, time_zone AS "timeZone", visibility, results_version AS "resultsVersion"
     FROM clubs WHERE id = (${scope.clubIdSql})`,
    [key],
  );
  return club ?? null;
}
