import {
  Injectable,
  UseInterceptors,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { firstValueFrom, of, type Observable } from 'rxjs';
import { SharedWork } from '../../../platform/database/shared-work';
import {
  acceptsGzip,
  JSON_TYPE,
  packJson,
  type PackedJson,
} from '../../../platform/server/compression';
import type { AdmittedRequest } from '../../identity/access/allow.decorator';

/**
 * For a route that a whole room rereads, and whose answer depends on the address and the reader's
 * role alone. Those who ask together get the same answer, made once.
 */
export function SharedRead(): MethodDecorator {
  return UseInterceptors(SharedReadInterceptor);
}

@Injectable()
class SharedReadInterceptor implements NestInterceptor {
  private readonly shared = new SharedWork<PackedJson>();

  async intercept(
    context: ExecutionContext,
    route: CallHandler<object>,
  ): Promise<Observable<Buffer>> {
    const reply = context.switchToHttp().getResponse<FastifyReply>();
    const { access, url } = reply.request as AdmittedRequest;
    const answer = async (): Promise<PackedJson> => packJson(await firstValueFrom(route.handle()));
    const { plain, gzipped } = await this.shared.next(`${access!.role} ${url}`, answer);

    void reply.type(JSON_TYPE).header('vary', 'accept-encoding');
    if (!gzipped || !acceptsGzip(reply.request)) return of(plain);
    void reply.header('content-encoding', 'gzip');
    return of(gzipped);
  }
}
