import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { FileFormat } from '../../../platform/server/file-routes';

export const endingIn = (path: string, formats: readonly FileFormat[]): string[] =>
  formats.map((format) => `${path}.${format}`);

/** The ending of the route that was called. */
export const Format = createParamDecorator((_, context) =>
  context.switchToHttp().getRequest<FastifyRequest>().routeOptions.url!.split('.').at(-1),
);
