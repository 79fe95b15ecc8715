import { applyDecorators, Injectable } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiResponse } from '@nestjs/swagger';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Db } from '../../../platform/database/database';
import { AnswerCache } from '../../../platform/server/answer-cache';
import { AccessResolver } from '../../identity/access/access-resolver';
import { Allow, type AdmittedRequest } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { ResultsReader } from './results-reader';

interface CachedConfig {
  isCached?: boolean;
}

/** For a route that answers through CachedReads. Whoever may read the club may call it. */
export function AllowCachedRead(): MethodDecorator {
  return applyDecorators(
    Allow('read'),
    RouteConfig({ isCached: true } satisfies CachedConfig),
    ApiResponse({ status: 304, description: 'If-None-Match carries the present ETag.' }),
  );
}

/** Answers that every reader of a club sees alike, and that change only with its results. */
@Injectable()
export class CachedReads {
  constructor(
    private readonly reader: ResultsReader,
    private readonly cache: AnswerCache,
    private readonly resolver: AccessResolver,
  ) {}

  /** For an answer that is read in one short transaction. */
  send(access: ClubAccess, reply: FastifyReply, load: (db: Db) => Promise<object>): Promise<void> {
    return this.sendBuilt(access, reply, (reader) => reader.snapshot(access.club.id, load));
  }

  /** An answer that also changes with the calendar gives its `day`, and so is never sent early. */
  async sendBuilt(
    access: ClubAccess,
    reply: FastifyReply,
    build: (reader: ResultsReader) => Promise<object>,
    day?: string,
  ): Promise<void> {
    const key = keyOf(access, reply.request, day);
    const answer = await this.cache.obtain(key, access.club.resultsVersion, () =>
      build(this.reader),
    );
    answer.send(reply);
  }

  /** Sends a ready answer straight from the door: the way through Nest costs a third of a read. */
  answerEarly(fastify: FastifyInstance): void {
    fastify.addHook('onRequest', (request: AdmittedRequest, reply, next) => {
      if (!(request.routeOptions.config as CachedConfig).isCached) return next();
      this.resolver.toRead(request).then((access) => {
        const answer = this.cache.find(keyOf(access, request), access.club.resultsVersion);
        if (answer) return answer.send(reply);
        request.access = access;
        request.caller = access.caller;
        next();
      }, next);
    });
  }
}

/** With the club's id, since a slug can pass to another club. */
function keyOf({ club }: ClubAccess, { routeOptions, params }: FastifyRequest, day = ''): string {
  const named = Object.values(params as Record<string, string>);
  return [club.id, day, routeOptions.url, ...named].join('\n');
}
