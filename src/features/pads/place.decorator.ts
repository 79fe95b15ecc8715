import { applyDecorators, createParamDecorator } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { readNumber } from '../../platform/http/path-parameters';
import type { PathParameters } from '../access/scope';
import { MOST_GAMES, MOST_TABLES } from '../tournaments/limits';
import type { Place } from './pad';
import type { PadDto } from './pads.dto';

/** The Place that the path names. */
export const AtPlace = createParamDecorator((_, context): Place => {
  const parameters = context.switchToHttp().getRequest<FastifyRequest>().params as PathParameters;
  return {
    tournamentId: parameters.tournamentId!,
    game: readNumber(parameters.game, 'game', MOST_GAMES),
    table: readNumber(parameters.table, 'table', MOST_TABLES),
  };
});

export const IfMatch = createParamDecorator(
  (_, context) => context.switchToHttp().getRequest<FastifyRequest>().headers['if-match'],
);

export function TakesIfMatch(): MethodDecorator {
  const description =
    'The ETag of the pad that you saw: 412 if it has changed. A correction needs it.';
  return applyDecorators(ApiHeader({ name: 'If-Match', required: false, description }));
}

export interface PadReceipt {
  pad: PadDto;
  isNew: boolean;
}

/** Sets the status and the ETag that go with a pad. */
export function receipt(reply: FastifyReply, { pad, isNew }: PadReceipt): PadDto {
  void reply.status(isNew ? 201 : 200).headers({ etag: pad.etag, 'cache-control': 'no-store' });
  return pad;
}
