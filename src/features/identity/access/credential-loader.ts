import { setImmediate } from 'node:timers';
import { Injectable } from '@nestjs/common';
import DataLoader from 'dataloader';
import { mapValues, noop } from 'es-toolkit';
import { Database } from '../../../platform/database/database';
import { hashToken } from '../credentials/tokens';
import { findCallersAndClubs, type CallerAndClub } from './access.queries';
import { isWellFormed, SCOPE_NOUNS, type ScopeParameter } from './scope';

interface Lookup {
  token?: string;
  /** The slug or id in the path. */
  key?: string;
}

/**
 * Finds a token's caller and a path's club. Lookups that are waiting share the next query, and none
 * joins a query that has begun, so each sees all that was committed before its request came.
 */
@Injectable()
export class CredentialLoader {
  private readonly loaders = mapValues(SCOPE_NOUNS, (_, scope) => this.loaderFor(scope));

  constructor(private readonly database: Database) {}

  load(scope: ScopeParameter, { token, key }: Lookup): Promise<CallerAndClub> {
    return this.loaders[scope].load({ token, key: isWellFormed(scope, key) ? key : undefined });
  }

  private loaderFor(scope: ScopeParameter): DataLoader<Lookup, CallerAndClub, string> {
    let lastQuery: Promise<unknown> = Promise.resolve();
    const loader = new DataLoader<Lookup, CallerAndClub, string>(
      (lookups) => {
        // Equal lookups share a row within one batch, and nothing is kept beyond it.
        loader.clearAll();
        const asked = lookups.map(({ token, key }) => ({
          tokenHash: token && hashToken(token),
          key,
        }));
        const query = findCallersAndClubs[scope](this.database.db, {
          asked: JSON.stringify(asked),
        });
        lastQuery = query.catch(noop);
        return query;
      },
      {
        cacheKeyFn: ({ token = '', key = '' }) => `${key} ${token}`,
        // One query at a time, and only after the requests that have arrived meanwhile are read.
        batchScheduleFn: (dispatch) => void lastQuery.then(() => setImmediate(dispatch)),
      },
    );
    return loader;
  }
}
