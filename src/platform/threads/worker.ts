import { parentPort, workerData } from 'node:worker_threads';
import { Problem } from '../http/problem';
import type { ProblemDto } from '../http/problem.dto';

export interface Job {
  url: string;
  name: string;
  args: unknown[];
}

export type Reply = { result: unknown } | { problem: ProblemDto };

async function run({ url, name, args }: Job): Promise<Reply> {
  const module = (await import(url)) as Record<string, (...args: unknown[]) => unknown>;
  try {
    return { result: await module[name]!(...args) };
  } catch (error) {
    if (error instanceof Problem) return { problem: error.toDto() };
    throw error;
  }
}

void run(workerData as Job).then((reply) => parentPort!.postMessage(reply));
