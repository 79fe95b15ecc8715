import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import passport from 'passport';
import { Database } from '../../platform/database/database';
import { Problem } from '../../platform/http/problem';
import type { Caller } from './caller';
import { admit, type ClubAccess } from './club-access';
import type { ClubPermission } from './roles';
import { findClub, scopeOf, type PathParameters } from './scope';

/** Asks the database who a request is from, and whether they may come into its club. */
@Injectable()
export class Door {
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

  async toClub(
    request: FastifyRequest,
    caller: Caller | null,
    permission: ClubPermission,
  ): Promise<ClubAccess> {
    if (!caller && request.headers.authorization) throw Problem.unauthenticated();
    const parameters = request.params as PathParameters;
    const scope = scopeOf(parameters);
    const club = await findClub(this.database.db, scope, parameters[scope.parameter]!);
    return admit(caller, club, { permission, parameters, noun: scope.noun });
  }
}
