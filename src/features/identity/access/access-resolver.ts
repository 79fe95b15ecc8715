import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import passport from 'passport';
import { Problem } from '../../../platform/http/problem';
import type { Caller } from './caller';
import { admit, type ClubAccess } from './club-access';
import { CredentialLoader } from './credential-loader';
import type { ClubPermission } from './roles';
import { scopeOf, SCOPES, type PathParameters } from './scope';

/** Asks the database who a request is from, and whether they may come into its club. */
@Injectable()
export class AccessResolver {
  constructor(private readonly list: CredentialLoader) {}

  identify({ headers }: FastifyRequest): Promise<Caller | null> {
    return new Promise((resolve, reject) => {
      const settle = (error: Error | null, caller?: Caller | false): void =>
        error ? reject(error) : resolve(caller || null);
      const run = passport.authenticate('bearer', settle) as (...args: unknown[]) => void;
      // Passport sees only the headers, or it would take a token from the query string too.
      run({ headers }, {}, reject);
    });
  }

  /** Readers who ask alike and wait together, as a room does on its view link, are judged once. */
  toRead(request: FastifyRequest): Promise<ClubAccess> {
    const asked = `${request.url} ${request.headers.authorization ?? ''}`;
    return this.list.share(asked, () => this.toClub(request, 'read'));
  }

  /** `onCaller` hears who it is, before any refusal. */
  async toClub(
    request: FastifyRequest,
    permission: ClubPermission,
    onCaller?: (caller: Caller | null) => Promise<void> | undefined,
  ): Promise<ClubAccess> {
    const parameters = request.params as PathParameters;
    const scope = scopeOf(parameters);
    const key = parameters[scope]!;
    const [caller, club] = await Promise.all([this.identify(request), this.list.club(scope, key)]);
    if (onCaller) await onCaller(caller);
    if (!caller && request.headers.authorization) throw Problem.unauthenticated();
    return admit(caller, club, { permission, parameters, noun: SCOPES[scope].noun });
  }
}
