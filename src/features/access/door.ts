import { Injectable } from '@nestjs/common';
import { memoize } from 'es-toolkit';
import type { FastifyRequest } from 'fastify';
import passport from 'passport';
import { Database } from '../../platform/database/database';
import { SharedLookup } from '../../platform/database/shared-lookup';
import { Problem } from '../../platform/http/problem';
import type { Caller } from './caller';
import { admit, type ClubAccess } from './club-access';
import type { ClubPermission } from './roles';
import { loadClubs, scopeOf, type PathParameters, type Scope } from './scope';

/** Asks the database who a request is from, and whether they may come into its club. */
@Injectable()
export class Door {
  private readonly clubsBy = memoize(
    (scope: Scope) => new SharedLookup((keys) => loadClubs(this.database.db, scope, keys)),
  );

  constructor(private readonly database: Database) {}

  identify({ headers }: FastifyRequest): Promise<Caller | null> {
    return new Promise((resolve, reject) => {
      const settle = (error: Error | null, caller?: Caller | false): void =>
        error ? reject(error) : resolve(caller || null);
      const run = passport.authenticate('bearer', settle) as (...args: unknown[]) => void;
      // Passport sees only the headers, or it would take a token from the query string too.
      run({ headers }, {}, reject);
    });
  }

  /** The two lookups run side by side. `onCaller` hears who it is, before any refusal. */
  async toClub(
    request: FastifyRequest,
    permission: ClubPermission,
    onCaller?: (caller: Caller | null) => Promise<void> | undefined,
  ): Promise<ClubAccess> {
    const parameters = request.params as PathParameters;
    const scope = scopeOf(parameters);
    const key = parameters[scope.parameter]!;
    const [caller, club] = await Promise.all([
      this.identify(request),
      this.clubsBy(scope).find(key),
    ]);
    await onCaller?.(caller);
    if (!caller && request.headers.authorization) throw Problem.unauthenticated();
    return admit(caller, club, { permission, parameters, noun: scope.noun });
  }
}
