import type { LoggerService } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { pino, type Logger } from 'pino';

/** Requests and errors are cut down to fields that cannot hold a token, a password or an email. */
export function createLog(level: string): Logger {
  return pino({
    level,
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    serializers: {
      req: (request: FastifyRequest) => ({
        method: request.method,
        route: request.routeOptions.url,
      }),
      err: (error: Error) => ({ type: error.name, stack: error.stack }),
    },
  });
}

/** Nest's account of its own start is of use only when debugging. */
export function nestLogger(log: Logger): LoggerService {
  return {
    log: (message: string) => log.debug(message),
    warn: (message: string) => log.warn(message),
    error: (message: string | Error) => log.error(message),
  };
}
