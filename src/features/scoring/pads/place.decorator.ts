import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { readNumber } from '../../../platform/http/path-parameters';
import type { AdmittedRequest } from '../../identity/access/allow.decorator';
import type { PathParameters } from '../../identity/access/scope';
import { MOST_GAMES, MOST_TABLES } from '../../tournaments/checks/limits';
import { conditionsOf } from '../writes/conditions';
import type { PadRequest } from '../writes/pad-writes';
import type { PadReceipt } from '../writes/revise-pad';
import type { Place } from './pad';
import type { PadDto } from './pads.dto';

function placeOf(context: ExecutionContext): Place {
  const parameters = context.switchToHttp().getRequest<FastifyRequest>().params as PathParameters;
  return {
    tournamentId: parameters.tournamentId!,
    game: readNumber(parameters.game, 'game', MOST_GAMES),
    table: readNumber(parameters.table, 'table', MOST_TABLES),
  };
}

/** The Place that the path names. */
export const AtPlace = createParamDecorator((_, context) => placeOf(context));

/** A write's PadRequest. */
export const ToPad = createParamDecorator((_, context): PadRequest => {
  const { access, headers } = context.switchToHttp().getRequest<AdmittedRequest>();
  return { access: access!, place: placeOf(context), conditions: conditionsOf(headers) };
});

/** Sets the status and the ETag that go with a pad. */
export function receipt(reply: FastifyReply, { pad, isNew }: PadReceipt): PadDto {
  void reply.status(isNew ? 201 : 200).headers({ etag: pad.etag, 'cache-control': 'no-store' });
  return pad;
}
