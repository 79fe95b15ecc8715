import { parentPort, workerData } from 'node:worker_threads';
import { Problem } from '../http/problem';
import type { ProblemDto } from '../http/problem.dto';
import type { Table } from './sheet';

export type Job =
  | { task: 'read'; bytes: Uint8Array; headings: string[] }
  | { task: 'csv'; table: Table }
  | { task: 'xlsx'; tables: Table[] };

export type Report = { result: unknown } | { problem: ProblemDto };

async function run(job: Job): Promise<unknown> {
  if (job.task === 'read')
    return (await import('./read-sheets.js')).readSheets(job.bytes, job.headings);
  const { writeCsv, writeWorkbook } = await import('./write-sheets.js');
  return job.task === 'csv' ? writeCsv(job.table) : writeWorkbook(job.tables);
}

function report(outcome: Report): void {
  parentPort!.postMessage(outcome);
}

void run(workerData as Job).then(
  (result) => report({ result }),
  (error: unknown) => {
    if (!(error instanceof Problem)) throw error;
    report({ problem: error.toDto() });
  },
);
