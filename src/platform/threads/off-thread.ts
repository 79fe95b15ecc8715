import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Logger } from '@nestjs/common';
import { Semaphore } from 'es-toolkit';
import { Piscina } from 'piscina';
import { PACKAGE_ROOT } from '../config/package';
import { Problem } from '../http/problem';
import { KeyedQueue } from './keyed-queue';
import type { Job, Reply } from './worker';

const MOST_MEMORY_MB = 1024;
const MOST_TIME_MS = 60_000;
const MOST_THREADS = 4;
/** A thread that has had no work for this long ends, which gives its memory back. */
const IDLE_MS = 5000;

const built = (module: string): string => join(PACKAGE_ROOT, 'dist/src', `${module}.js`);

const pool = new Piscina<Job, Reply>({
  filename: built('platform/threads/worker'),
  minThreads: 0,
  maxThreads: MOST_THREADS,
  idleTimeout: IDLE_MS,
  resourceLimits: { maxOldGenerationSizeMb: MOST_MEMORY_MB },
});
// An error in a thread that has no job would otherwise end the server. The pool replaces the thread.
pool.on('error', (error) => new Logger().error(`A worker thread failed: ${String(error)}`));

/** Calls wait here and not in the pool, so that waiting does not count against their time. */
const freeThreads = new Semaphore(MOST_THREADS);
const owners = new KeyedQueue();

/**
 * Wraps a module's function so that it runs in a worker thread. That keeps the server answering,
 * and bounds what a strange file can cost.
 * The first argument says whose call it is. An owner has one thread at a time, so that however
 * many calls they make, there are threads left for the others.
 */
export function inThread<Task extends (...args: never[]) => unknown>(
  module: string,
  name: string,
): (owner: string, ...args: Parameters<Task>) => Promise<Awaited<ReturnType<Task>>> {
  const url = pathToFileURL(built(module)).href;
  return (owner, ...args) =>
    owners.run(owner, () => run({ url, name, args })) as Promise<Awaited<ReturnType<Task>>>;
}

async function run(job: Job): Promise<unknown> {
  await freeThreads.acquire();
  const signal = AbortSignal.timeout(MOST_TIME_MS);
  try {
    const reply = await pool.run(job, { signal });
    if ('result' in reply) return reply.result;
    const { status, code, detail, errors } = reply.problem;
    throw new Problem(status, code, detail, errors);
  } catch (error) {
    const isOverLimit = signal.aborted || (error as Problem).code === 'ERR_WORKER_OUT_OF_MEMORY';
    throw isOverLimit ? Problem.tooLarge('The file is too large to handle. Split it.') : error;
  } finally {
    freeThreads.release();
  }
}
