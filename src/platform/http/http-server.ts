import helmet from '@fastify/helmet';
import type { DynamicModule } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { LogController, type FastifyError, type FastifyReply, type FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import { nestLogger } from '../config/log';
import type { UploadConfig } from './files';
import { Problem } from './problem';
import { ProblemFilter, sendProblem } from './problem.filter';
import { ValidationPipe } from './validation.pipe';

const MOST_BODY_BYTES = 1024 * 1024;

export async function createHttpServer(
  root: DynamicModule,
  log: Logger,
): Promise<NestFastifyApplication> {
  const adapter = new FastifyAdapter({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: !log.isLevelEnabled('debug') }),
    bodyLimit: MOST_BODY_BYTES,
    skipMiddie: true,
    frameworkErrors: (_error: FastifyError, _request: FastifyRequest, reply: FastifyReply) =>
      sendProblem(reply, new Problem(400, 'unreadable', 'The address cannot be read.')),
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
  // A club's laptop serves plain HTTP on its wifi, which an upgrade to HTTPS would break.
  await app.register(helmet, {
    contentSecurityPolicy: { directives: { upgradeInsecureRequests: null } },
  });

  app.setGlobalPrefix('api/v1', { exclude: ['health'] });
  app.useGlobalPipes(new ValidationPipe());
  app.useGlobalFilters(new ProblemFilter());
  return app;
}
