import { STATUS_CODES } from 'node:http';
import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import { kebabCase } from 'es-toolkit';
import type { FastifyReply } from 'fastify';
import { outageOf } from '../database/outages';
import { Problem } from './problem';

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    const problem = toProblem(error);
    if (problem.status >= 500) reply.log.error({ err: error }, 'A request failed');
    sendProblem(reply, problem);
  }
}

export function sendProblem(reply: FastifyReply, problem: Problem): void {
  void reply
    .status(problem.status)
    .headers(problem.headers)
    .type('application/problem+json')
    .send(JSON.stringify(problem.toDto()));
}

function toProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  const outage = outageOf(error);
  if (outage === 'full')
    return new Problem(507, 'disk-full', "The server's disk is full, so this was not stored.");
  if (outage === 'away') {
    const detail = 'The database cannot be reached just now. Try again in a moment.';
    return new Problem(503, 'database-away', detail, undefined, { 'retry-after': '2' });
  }
  if (!(error instanceof HttpException)) {
    return new Problem(500, 'failed', 'The server failed. Its log has the cause.');
  }
  const status = error.getStatus();
  if (status === 404) return Problem.notFound('route');
  if (status === 413) return Problem.tooLarge('The request is larger than this route takes.');
  return new Problem(status, kebabCase(STATUS_CODES[status] ?? 'failed'), error.message);
}
