import { applyDecorators } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { ifMatchHolds, ifNoneMatchHolds } from '../../../platform/http/entity-tags';
import { Problem } from '../../../platform/http/problem';
import { etagOf } from '../pads/pad';
import type { Pad } from '../pads/pad.entity';

const MOST_KEY_LENGTH = 100;

/** What a write's headers say about the pad that its sender saw. */
export interface Conditions {
  ifMatch?: string;
  ifNoneMatch?: string;
  /** The same on each retry of one act, and on no other. */
  key?: string;
}

export function conditionsOf(headers: FastifyRequest['headers']): Conditions {
  const key = headers['idempotency-key']?.toString();
  if (key && key.length > MOST_KEY_LENGTH) {
    const detail = `A request's key has ${MOST_KEY_LENGTH} characters at most.`;
    throw Problem.invalid([{ path: [], detail }]);
  }
  return {
    ifMatch: headers['if-match'],
    ifNoneMatch: headers['if-none-match'],
    key: key || undefined,
  };
}

const HEADERS = {
  'If-Match': 'The ETag of the pad that you saw: 412 if it has changed. A correction needs it.',
  'If-None-Match': '`*` where you saw no pad: 412 if there is one.',
  'Idempotency-Key':
    'Your own id for this act. Sent again, however late, it changes nothing: the answer is the pad as it stands, or 409 if that has left the place.',
};

export function TakesConditions(): MethodDecorator {
  return applyDecorators(
    ...Object.entries(HEADERS).map(([name, description]) =>
      ApiHeader({ name, required: false, description }),
    ),
  );
}

export function refuseIfStale(pad: Pad | null, { ifMatch, ifNoneMatch }: Conditions): void {
  const etag = pad ? etagOf(pad) : undefined;
  const isStale =
    (ifMatch !== undefined && !ifMatchHolds(ifMatch, etag)) ||
    (ifNoneMatch !== undefined && !ifNoneMatchHolds(ifNoneMatch, etag));
  if (isStale) {
    throw new Problem(412, 'stale', 'The pad has changed since you read it. Look at it again.');
  }
}

/** For an act that is right only for the very pad that its sender looked at. */
export function refuseUnseen(pad: Pad, conditions: Conditions): void {
  refuseIfStale(pad, conditions);
  if (conditions.ifMatch !== undefined) return;
  throw Problem.conflict('needs-etag', 'Say which version of the pad you saw: look at it again.');
}
