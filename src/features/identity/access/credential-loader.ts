import { Injectable } from '@nestjs/common';
import { groupBy } from 'es-toolkit';
import { Database, type Db } from '../../../platform/database/database';
import { Findings } from '../../../platform/database/findings';
import { queryPrepared } from '../../../platform/database/prepared';
import { SharedLookup } from '../../../platform/database/shared-lookup';
import { hashToken } from '../credentials/tokens';
import { callersSql, hasExpired, type Caller } from './caller';
import { clubsSql, isWellFormed, type ScopedClub, type ScopeParameter } from './scope';

type Kind = ScopeParameter | 'token';
type Listed = Caller | ScopedClub;

/** Finds callers and clubs as they are now. All that waiting requests ask for is one statement. */
@Injectable()
export class CredentialLoader {
  private readonly lookup: SharedLookup<Listed>;

  constructor(database: Database) {
    const findings = new Findings(
      database,
      (questions) => answer(database.db, questions),
      (listed) => 'expiresAt' in listed && hasExpired(listed),
    );
    this.lookup = new SharedLookup((questions) => findings.lookUp(questions));
  }

  caller(token: string): Promise<Caller | null> {
    return this.lookup.find(`token ${token}`) as Promise<Caller | null>;
  }

  share<Outcome>(name: string, work: () => Promise<Outcome>): Promise<Outcome> {
    return this.lookup.share(name, work);
  }

  club(parameter: ScopeParameter, key: string): Promise<ScopedClub | null> {
    if (!isWellFormed(parameter, key)) return Promise.resolve(null);
    return this.lookup.find(`${parameter} ${key}`) as Promise<ScopedClub | null>;
  }
}

async function answer(db: Db, questions: string[]): Promise<Map<string, Listed>> {
  const asked = questions.map((question) => {
    const [kind, key] = question.split(' ') as [Kind, string];
    return { question, kind, key: kind === 'token' ? hashToken(key) : key };
  });
  const byKind = groupBy(asked, ({ kind }) => kind);
  const kinds = (Object.keys(byKind) as Kind[]).sort();
  const selects = kinds.map((kind, index) => {
    const keys = `$${index + 1}`;
    const rows =
      kind === 'token' ? callersSql(`c.token_hash = ANY(${keys})`) : clubsSql(kind, keys);
    return `SELECT '${kind} ' || key AS key, to_jsonb(found) - 'key' AS found FROM (${rows}) AS found`;
  });
  const rows = await queryPrepared<{ key: string; found: Listed }>(
    db,
    selects.join(' UNION ALL '),
    kinds.map((kind) => byKind[kind].map(({ key }) => key)),
  );
  const questionOf = new Map(asked.map(({ question, kind, key }) => [`${kind} ${key}`, question]));
  return new Map(rows.map(({ key, found }) => [questionOf.get(key)!, found]));
}
