import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Semaphore } from 'es-toolkit';
import { PACKAGE_ROOT } from '../config/package';
import { Problem } from '../http/problem';
import type { Sheet, Table } from './sheet';
import type { Job, Report } from './sheet-worker';

const WORKER = join(PACKAGE_ROOT, 'dist/src/platform/sheets/sheet-worker.js');
const MOST_MEMORY_MB = 1024;
const MOST_TIME_MS = 60_000;
const threads = new Semaphore(2);

export function readSpreadsheet(bytes: Uint8Array, headings: string[]): Promise<Sheet[]> {
  return inWorker({ task: 'read', bytes, headings });
}

/** A CSV file holds the first table alone. */
export async function writeSpreadsheet(format: 'csv' | 'xlsx', tables: Table[]): Promise<Buffer> {
  const job: Job =
    format === 'csv' ? { task: format, table: tables[0]! } : { task: format, tables };
  return Buffer.from(await inWorker<Uint8Array>(job));
}

/** A thread of its own keeps the server answering, and bounds what a strange file can cost. */
async function inWorker<Result>(job: Job): Promise<Result> {
  await threads.acquire();
  const resourceLimits = { maxOldGenerationSizeMb: MOST_MEMORY_MB };
  const worker = new Worker(WORKER, { workerData: job, resourceLimits });
  try {
    const signal = AbortSignal.timeout(MOST_TIME_MS);
    const [report] = (await once(worker, 'message', { signal })) as [Report];
    if ('result' in report) return report.result as Result;
    const { status, code, detail, errors } = report.problem;
    throw new Problem(status, code, detail, errors);
  } catch (error) {
    const isSpent = ['ERR_WORKER_OUT_OF_MEMORY', 'ABORT_ERR'].includes((error as Problem).code);
    throw isSpent ? Problem.tooLarge('The spreadsheet is too large to handle. Split it.') : error;
  } finally {
    await worker.terminate();
    threads.release();
  }
}
