import { STATUS_CODES } from 'node:http';
import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import { kebabCase } from 'es-toolkit';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { outageOf } from '../database/outages';
import { Problem } from '../http/problem';
import type { UploadConfig } from './uploads';

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    answerError(error, host.switchToHttp().getResponse<FastifyReply>());
  }
}

export function answerError(error: unknown, reply: FastifyReply): void {
  const problem = reportedProblem(error, reply);
  // Fastify would hang up on a body that is still coming, and a proxy then answers 502 in our place.
  if (problem.status === 413) void reply.removeHeader('connection');
  sendProblem(reply, problem);
}

/** What the caller is told of an error. The server's own faults go into its log. */
export function reportedProblem(error: unknown, reply: FastifyReply): Problem {
  const problem = toProblem(error, reply.request);
  if (problem.status >= 500) reply.log.error({ err: error }, 'A request failed');
  return problem;
}

export function sendProblem(reply: FastifyReply, problem: Problem): void {
  void reply
    .status(problem.status)
    .headers(problem.headers)
    .type('application/problem+json')
    .send(JSON.stringify(problem.toDto()));
}

function toProblem(error: unknown, request: FastifyRequest): Problem {
  if (error instanceof Problem) return error;
  const outage = outageOf(error);
  if (outage === 'full')
    return new Problem(507, 'disk-full', "The server's disk is full, so this was not stored.");
  if (outage === 'away') {
    const detail = 'The database cannot be reached just now. Try again in a moment.';
    return new Problem(503, 'database-away', detail, undefined, { 'retry-after': '2' });
  }
  const status = statusOf(error);
  if (!status) return new Problem(500, 'failed', 'The server failed. Its log has the cause.');
  if (status === 404) return Problem.notFound('route');
  if (status === 413) return tooLarge(request);
  return new Problem(status, kebabCase(STATUS_CODES[status] ?? 'failed'), (error as Error).message);
}

/** Nest's refusals, and those of the server of static files, which marks them as fit to show. */
function statusOf(error: unknown): number | undefined {
  if (error instanceof HttpException) return error.getStatus();
  const { expose, status } = (error ?? {}) as { expose?: boolean; status?: number };
  return expose ? status : undefined;
}

function tooLarge({ routeOptions }: FastifyRequest): Problem {
  const limit = `${routeOptions.bodyLimit / 2 ** 20} MB`;
  const { ifTooLarge } = routeOptions.config as UploadConfig;
  return Problem.tooLarge(
    ifTooLarge
      ? `A file can be ${limit} at most. ${ifTooLarge}`
      : `A request can be ${limit} at most.`,
  );
}
