import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { PACKAGE_ROOT } from '../config/package';
import { Problem } from '../http/problem';
import { answerError, sendProblem } from './problem.filter';

const ROOT = join(PACKAGE_ROOT, 'dist/web');

/** Serves the built pages. Any other address outside the API is a page, which the app routes itself. */
export async function serveWebApp(app: NestFastifyApplication): Promise<void> {
  const fastify = app.getHttpAdapter().getInstance();
  await fastify.register(async (pages) => {
    pages.setErrorHandler((error, _request, reply) => answerError(error, reply));
    // An asset's name has its hash in it, so it never changes.
    const forGood = { immutable: true, maxAge: '1y', preCompressed: true };
    await pages.register(fastifyStatic, {
      root: join(ROOT, 'assets'),
      prefix: '/assets',
      wildcard: false,
      ...forGood,
    });
    const afresh = { immutable: false, maxAge: 0 };
    pages.get('/licences.txt', (_request, reply) => reply.sendFile('licences.txt', ROOT, afresh));
    pages.get('/*', (request, reply) => {
      if (/^\/(api|assets)\//.test(request.url))
        return sendProblem(reply, Problem.notFound('route'));
      void reply.sendFile('index.html', ROOT, afresh);
    });
  });
}
