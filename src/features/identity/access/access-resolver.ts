import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Problem } from '../../../platform/http/problem';
import type { Caller } from './caller';
import { admit, type ClubAccess } from './club-access';
import { CredentialLoader } from './credential-loader';
import type { ClubPermission } from './roles';
import { SCOPE_NOUNS, scopeOf, type PathParameters } from './scope';

const BEARER = /^Bearer ([^ ]+)$/i;

/** Finds who a request is from, and what they may do in the club that its path names. */
@Injectable()
export class AccessResolver {
  constructor(private readonly loader: CredentialLoader) {}

  async identify(request: FastifyRequest): Promise<Caller | null> {
    const token = tokenOf(request);
    return token ? (await this.loader.load('slug', { token })).caller : null;
  }

  /** `onCaller` is told who it is, before any refusal. */
  async resolve(
    request: FastifyRequest,
    permission: ClubPermission,
    onCaller?: (caller: Caller | null) => Promise<void> | undefined,
  ): Promise<ClubAccess> {
    const parameters = request.params as PathParameters;
    const scope = scopeOf(parameters);
    const lookup = { token: tokenOf(request), key: parameters[scope] };
    const { caller, club } = await this.loader.load(scope, lookup);
    await onCaller?.(caller);
    if (!caller && request.headers.authorization) throw Problem.unauthenticated();
    return admit(caller, club, { permission, parameters, noun: SCOPE_NOUNS[scope] });
  }
}

/** Never from the query string or the body, which end up in logs and histories. */
function tokenOf({ headers }: FastifyRequest): string | undefined {
  return BEARER.exec(headers.authorization ?? '')?.[1];
}
