import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { standardRuleSet } from '../../domain/rules/standard-rule-sets';
import { PERMISSION } from '../../platform/http/permission-key';
import { Problem } from '../../platform/http/problem';
import type { AdmittedRequest } from './allow.decorator';
import type { Caller } from './caller';
import { Door } from './door';
import { Pace } from './pace';
import { isClubPermission, type Permission, type ServerPermission } from './roles';
import type { PathParameters } from './scope';

/** Stands before every route, and refuses any that does not say who may call it. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly door: Door,
    private readonly pace: Pace,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const permission = this.reflector.get<Permission | undefined>(PERMISSION, context.getHandler());
    if (!permission) throw Problem.forbidden('This route is open to nobody.');

    const request = context.switchToHttp().getRequest<AdmittedRequest>();
    const parameters = request.params as PathParameters;
    const caller = await this.door.identify(request);
    request.caller = caller;
    if (!['GET', 'HEAD'].includes(request.method)) await this.pace.countWrite(caller, request.ip);

    // The standard rule sets share their routes with the clubs' variations, but are no club's.
    if (standardRuleSet(parameters.ruleSetId ?? '')) {
      if (permission === 'read') return true;
      if (!caller) throw Problem.unauthenticated();
      throw Problem.forbidden('A standard rule set cannot be changed. Save a variation of it.');
    }
    if (permission === 'anyone') return true;
    if (isClubPermission(permission)) {
      request.access = await this.door.toClub(request, caller, permission);
    } else {
      admitToServer(caller, permission);
    }
    return true;
  }
}

function admitToServer(caller: Caller | null, permission: ServerPermission): void {
  if (!caller) throw Problem.unauthenticated();
  if (permission === 'credential') return;
  if (caller.kind !== 'session') throw Problem.forbidden('This needs an account, not a link.');
  if (permission === 'administer' && !caller.isAdmin) {
    throw Problem.forbidden('Only an administrator may do this.');
  }
}
