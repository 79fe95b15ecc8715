import type { Socket } from 'node:net';
import type { DynamicModule } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { LogController, type FastifyError, type FastifyReply, type FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import { nestLogger } from '../config/log';
import type { Settings } from '../config/settings';
import { Problem } from '../http/problem';
import { ValidationPipe } from '../http/validation.pipe';
import { compressLargeAnswer } from './compression';
import { answerConditionalRead } from './conditional-reads';
import type { UploadConfig } from './uploads';
import { ProblemFilter, sendProblem } from './problem.filter';
import { headersAt, securityHeaders } from './security-headers';

const MOST_BODY_BYTES = 1024 * 1024;
const MOST_UPLOAD_MS = 5 * 60_000;
const MOST_CLOSING_MS = 30_000;

export async function createHttpServer(
  root: DynamicModule,
  settings: Settings,
  log: Logger,
): Promise<NestFastifyApplication> {
  const security = securityHeaders(settings.publicUrl);
  const adapter = new FastifyAdapter({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: !log.isLevelEnabled('debug') }),
    bodyLimit: MOST_BODY_BYTES,
    skipMiddie: true,
    requestTimeout: MOST_UPLOAD_MS,
    trustProxy: settings.trustedProxies.length > 0 && settings.trustedProxies,
    frameworkErrors: (_error: FastifyError, _request: FastifyRequest, reply: FastifyReply) =>
      sendProblem(
        reply.headers(security.forData),
        new Problem(400, 'unreadable', 'The address cannot be read.'),
      ),
  });
  const app = await NestFactory.create<NestFastifyApplication>(root, adapter, {
    logger: nestLogger(log),
    bodyParser: false,
    abortOnError: false,
  });

  // Bodies stay bytes until the caller has been let in; then ValidationPipe reads them.
  const fastify = adapter.getInstance();
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) =>
    done(null, bytes),
  );
  fastify.addHook('onRoute', (route) => {
    const config: UploadConfig = { ...route.config };
    route.bodyLimit = config.bodyLimit;
  });
  fastify.addHook('onRequest', ({ url }, reply, done) => {
    void reply.headers(headersAt(url, security));
    done();
  });
  fastify.addHook('onSend', compressLargeAnswer);
  fastify.addHook('onSend', answerConditionalRead);

  // Node counts a connection that has sent nothing yet, such as a browser's spare one, as busy.
  const sockets = new Set<Socket>();
  fastify.server.on('connection', (socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });
  fastify.addHook('preClose', (done) => {
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
    done();
  });

  app.setGlobalPrefix('api/v1', { exclude: ['health'] });
  app.useGlobalPipes(new ValidationPipe());
  app.useGlobalFilters(new ProblemFilter());
  return app;
}

/** Finishes the requests in flight, and keeps no connection alive beyond its answer. */
export async function closeHttpServer(app: NestFastifyApplication): Promise<void> {
  const server = app.getHttpServer();
  const closingIdle = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), MOST_CLOSING_MS);
  await app.close();
  clearInterval(closingIdle);
  clearTimeout(deadline);
}
