import { Injectable } from '@nestjs/common';
import { groupBy } from 'es-toolkit';
import { Database, type Db } from '../../platform/database/database';
import { queryPrepared } from '../../platform/database/prepared';
import { SharedLookup } from '../../platform/database/shared-lookup';
import { callersSql, type Caller } from './caller';
import { clubsSql, isWellFormed, type Scope, type ScopedClub } from './scope';
import { hashToken } from './tokens';

const TOKEN = 'token';

/** Finds callers and clubs as they are now. All that waiting requests ask for is one statement. */
@Injectable()
export class DoorList {
  private readonly lookup: SharedLookup<object>;

  constructor({ db }: Database) {
    this.lookup = new SharedLookup((questions) => answer(db, questions));
  }

  caller(token: string): Promise<Caller | null> {
    return this.lookup.find(`${TOKEN} ${token}`) as Promise<Caller | null>;
  }

  club(scope: Scope, key: string): Promise<ScopedClub | null> {
    if (!isWellFormed(scope, key)) return Promise.resolve(null);
    return this.lookup.find(`${scope.parameter} ${key}`) as Promise<ScopedClub | null>;
  }
}

async function answer(db: Db, questions: string[]): Promise<Map<string, object | undefined>> {
  const asked = questions.map((question) => {
    const [kind, key] = question.split(' ') as [string, string];
    return { question, kind, key: kind === TOKEN ? hashToken(key) : key };
  });
  const byKind = groupBy(asked, ({ kind }) => kind);
  const kinds = Object.keys(byKind).sort();
  const selects = kinds.map((kind, index) => {
    const keys = `$${index + 1}`;
    const rows = kind === TOKEN ? callersSql(keys) : clubsSql(kind, keys);
    return `SELECT '${kind} ' || key AS key, to_jsonb(found) - 'key' AS found FROM (${rows}) AS found`;
  });
  const rows = await queryPrepared<{ key: string; found: object }>(
    db,
    selects.join(' UNION ALL '),
    kinds.map((kind) => byKind[kind]!.map(({ key }) => key)),
  );
  const byKey = new Map(rows.map(({ key, found }) => [key, found]));
  return new Map(asked.map(({ question, kind, key }) => [question, byKey.get(`${kind} ${key}`)]));
}
