import { applyDecorators, createParamDecorator, SetMetadata } from '@nestjs/common';
import { ApiBearerAuth, ApiExtension } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { PERMISSION } from '../../../platform/http/permission-key';
import type { Caller } from './caller';
import type { ClubAccess } from './club-access';
import type { Permission } from './roles';

export interface AdmittedRequest extends FastifyRequest {
  caller?: Caller | null;
  access?: ClubAccess;
}

/** Says who may call a route. */
export function Allow(permission: Permission): MethodDecorator {
  return applyDecorators(
    SetMetadata(PERMISSION, permission),
    ApiExtension('x-permission', permission),
    ...(permission === 'anyone' ? [] : [ApiBearerAuth()]),
  );
}

/** The request's ClubAccess, on a route with a club's permission. */
export const Access = createParamDecorator(
  (_, context) => context.switchToHttp().getRequest<AdmittedRequest>().access,
);

/** The request's Caller. */
export const Who = createParamDecorator(
  (_, context) => context.switchToHttp().getRequest<AdmittedRequest>().caller,
);
