import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { standardRuleSet } from '../../../domain/rules/standard-rule-sets';
import { PERMISSION } from '../../../platform/http/permission-key';
import { Problem } from '../../../platform/http/problem';
import { AccessResolver } from './access-resolver';
import type { AdmittedRequest } from './allow.decorator';
import type { Caller } from './caller';
import { RateLimits } from './rate-limits';
import {
  isClubPermission,
  type ClubPermission,
  type Permission,
  type ServerPermission,
} from './roles';
import type { PathParameters } from './scope';

/** Runs before every route, and refuses any that does not say who may call it. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly resolver: AccessResolver,
    private readonly rateLimits: RateLimits,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const permission = this.reflector.get<Permission | undefined>(PERMISSION, context.getHandler());
    if (!permission) throw Problem.forbidden('This route is open to nobody.');

    const request = context.switchToHttp().getRequest<AdmittedRequest>();
    const onCaller = (caller: Caller | null): Promise<void> | undefined => {
      request.caller = caller;
      const isWrite = request.method !== 'GET' && request.method !== 'HEAD';
      return isWrite ? this.rateLimits.countWrite(caller, request.ip) : undefined;
    };
    // The standard rule sets share their routes with the clubs' variations, but are no club's.
    const isStandard = standardRuleSet((request.params as PathParameters).ruleSetId ?? '');
    if (isClubPermission(permission) && !isStandard) {
      request.access = await this.resolver.resolve(request, permission, onCaller);
      return true;
    }

    const caller = await this.resolver.identify(request);
    await onCaller(caller);
    if (isClubPermission(permission)) admitToStandardRules(caller, permission);
    else admitToServer(caller, permission);
    return true;
  }
}

function admitToStandardRules(caller: Caller | null, permission: ClubPermission): void {
  if (permission === 'read') return;
  if (!caller) throw Problem.unauthenticated();
  throw Problem.forbidden('A standard rule set cannot be changed. Save a variation of it.');
}

function admitToServer(caller: Caller | null, permission: ServerPermission): void {
  if (permission === 'anyone') return;
  if (!caller) throw Problem.unauthenticated();
  if (permission === 'credential') return;
  if (caller.kind !== 'session') throw Problem.forbidden('This needs an account, not a link.');
  if (permission === 'administer' && !caller.isAdmin) {
    throw Problem.forbidden('Only an administrator may do this.');
  }
}
