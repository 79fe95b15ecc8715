import { createHash } from 'node:crypto';
import {
  applyDecorators,
  Injectable,
  SetMetadata,
  UseInterceptors,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ApiResponse } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { firstValueFrom, of, type Observable } from 'rxjs';
import { AnswerCache } from '../../../platform/http/answer-cache';
import type { AdmittedRequest } from '../../identity/access/allow.decorator';
import type { PathParameters } from '../../identity/access/scope';
import { todayAt } from '../today';

const REUSE = 'reuse';
const TAKES_QUERY = 'takes-query';
const JSON_TYPE = 'application/json; charset=utf-8';

/** For how long a route's answer is given to other readers. */
type Reuse = 'until-results-change' | 'until-results-or-day-change' | 'while-waiting';

/**
 * For a route whose answer all of a club's readers see alike, and changes only with the club's
 * results. The guard runs for every request, and the handler once for each version and query.
 */
export function CachedRead({ changesDaily = false, takesQuery = false } = {}): MethodDecorator {
  return applyDecorators(
    reuse(changesDaily ? 'until-results-or-day-change' : 'until-results-change'),
    SetMetadata(TAKES_QUERY, takesQuery),
    ApiResponse({ status: 304, description: 'If-None-Match carries the present ETag.' }),
  );
}

/**
 * For a route that a whole room rereads after every turn, and whose answer depends on the address
 * and the reader's role alone. The handler runs once for all who are waiting, and nothing is kept.
 */
export function SharedRead(): MethodDecorator {
  return reuse('while-waiting');
}

function reuse(how: Reuse): MethodDecorator {
  return applyDecorators(SetMetadata(REUSE, how), UseInterceptors(CachedReadInterceptor));
}

@Injectable()
class CachedReadInterceptor implements NestInterceptor {
  constructor(
    private readonly reflector: Reflector,
    private readonly cache: AnswerCache,
  ) {}

  async intercept(
    context: ExecutionContext,
    handler: CallHandler<object>,
  ): Promise<Observable<Buffer>> {
    const how = this.reflector.get<Reuse>(REUSE, context.getHandler());
    const reply = context.switchToHttp().getResponse<FastifyReply>();
    const { access, url, routeOptions, params, query } = reply.request as AdmittedRequest;
    const { club, role } = access!;
    const makeJson = async (): Promise<Buffer> =>
      Buffer.from(JSON.stringify(await firstValueFrom(handler.handle())));

    if (how === 'while-waiting') {
      const json = await this.cache.share(`${role} ${url}`, makeJson);
      void reply.type(JSON_TYPE);
      return of(json);
    }
    // With the club's id, since a slug can pass to another club.
    const day = how === 'until-results-or-day-change' ? todayAt(club) : '';
    // Any other route ignores its query, which must then not be a way past the cache.
    const takesQuery = this.reflector.get<boolean>(TAKES_QUERY, context.getHandler());
    const asked = takesQuery ? JSON.stringify(query) : '';
    const path = Object.values(params as PathParameters);
    const key = [club.id, day, routeOptions.url, ...path, asked].join('\n');
    const { json, etag } = await this.cache.keep(key, club.resultsVersion, async () =>
      tagged(await makeJson()),
    );
    void reply.type(JSON_TYPE).headers({ etag, 'cache-control': 'private, no-cache' });
    return of(json);
  }
}

function tagged(json: Buffer): { json: Buffer; etag: string; size: number } {
  return {
    json,
    etag: `"${createHash('sha1').update(json).digest('base64url')}"`,
    size: json.length,
  };
}
