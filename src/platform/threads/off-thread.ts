import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { Semaphore } from 'es-toolkit';
import { PACKAGE_ROOT } from '../config/package';
import { Problem } from '../http/problem';
import { KeyedQueue } from './keyed-queue';
import type { Job, Reply } from './worker';

const MOST_MEMORY_MB = 1024;
const MOST_TIME_MS = 60_000;
const MOST_THREADS = 4;

const threads = new Semaphore(MOST_THREADS);
const owners = new KeyedQueue();

const built = (module: string): string => join(PACKAGE_ROOT, 'dist/src', `${module}.js`);

/**
 * Stands in for a module's function, and runs each call in a thread of its own. That keeps the
 * server answering, bounds what a strange file can cost, and gives the memory back afterwards.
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
  await threads.acquire();
  let worker: Worker | undefined;
  try {
    const resourceLimits = { maxOldGenerationSizeMb: MOST_MEMORY_MB };
    worker = new Worker(built('platform/threads/worker'), { workerData: job, resourceLimits });
    const signal = AbortSignal.timeout(MOST_TIME_MS);
    const [reply] = (await once(worker, 'message', { signal })) as [Reply];
    if ('result' in reply) return reply.result;
    const { status, code, detail, errors } = reply.problem;
    throw new Problem(status, code, detail, errors);
  } catch (error) {
    const isSpent = ['ERR_WORKER_OUT_OF_MEMORY', 'ABORT_ERR'].includes((error as Problem).code);
    throw isSpent ? Problem.tooLarge('The file is too large to handle. Split it.') : error;
  } finally {
    await worker?.terminate();
    threads.release();
  }
}
