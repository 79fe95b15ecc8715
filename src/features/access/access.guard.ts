import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyRequest } from 'fastify';
import passport from 'passport';
import { standardRuleSet } from '../../domain/rules/standard-rule-sets';
import { Database } from '../../platform/database/database';
import { PERMISSION } from '../../platform/http/permission-key';
import { Problem } from '../../platform/http/problem';
import type { AdmittedRequest } from './allow.decorator';
import type { Caller } from './caller';
import { admit } from './club-access';
import { Pace } from './pace';
import { isClubPermission, type Permission, type ServerPermission } from './roles';
import { findClub, scopeOf, type PathParameters } from './scope';

/** Stands before every route, and refuses any that does not say who may call it. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly database: Database,
    private readonly pace: Pace,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const permission = this.reflector.get<Permission | undefined>(PERMISSION, context.getHandler());
    if (!permission) throw Problem.forbidden('This route is open to nobody.');

    const request = context.switchToHttp().getRequest<AdmittedRequest>();
    const parameters = request.params as PathParameters;
    const caller = await authenticate(request);
    request.caller = caller;
    if (!['GET', 'HEAD'].includes(request.method)) await this.pace.countWrite(caller, request.ip);

    // The standard rule sets share their routes with the clubs' variations, but are no club's.
    if (standardRuleSet(parameters.ruleSetId ?? '')) {
      if (permission === 'read') return true;
      if (!caller) throw Problem.unauthenticated();
      throw Problem.forbidden('A standard rule set cannot be changed. Save a variation of it.');
    }
    if (permission === 'anyone') return true;
    if (!caller && request.headers.authorization) throw Problem.unauthenticated();

    if (isClubPermission(permission)) {
      const scope = scopeOf(parameters);
      const club = await findClub(this.database.db, scope, parameters[scope.parameter]!);
      request.access = admit(caller, club, { permission, parameters, noun: scope.noun });
    } else {
      admitToServer(caller, permission);
    }
    return true;
  }
}

function authenticate({ headers }: FastifyRequest): Promise<Caller | null> {
  return new Promise((resolve, reject) => {
    const settle = (error: Error | null, caller?: Caller | false): void =>
      error ? reject(error) : resolve(caller || null);
    const run = passport.authenticate('bearer', settle) as (...args: unknown[]) => void;
    // Passport sees only the headers, or it would take a token from the query string too.
    run({ headers }, {}, reject);
  });
}

function admitToServer(caller: Caller | null, permission: ServerPermission): void {
  if (!caller) throw Problem.unauthenticated();
  if (permission === 'credential') return;
  if (caller.kind !== 'session') throw Problem.forbidden('This needs an account, not a link.');
  if (permission === 'administer' && !caller.isAdmin) {
    throw Problem.forbidden('Only an administrator may do this.');
  }
}
