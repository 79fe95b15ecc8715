import { Problem } from '../http/problem';
import type { ProblemDto } from '../http/problem.dto';

export interface Job {
  url: string;
  name: string;
  args: unknown[];
}

export type Reply = { result: unknown } | { problem: ProblemDto };

/** A thrown Problem would reach the main thread as a plain Error, without its status and faults. */
export default async function run({ url, name, args }: Job): Promise<Reply> {
  const module = (await import(url)) as Record<string, (...args: unknown[]) => unknown>;
  try {
    return { result: await module[name]!(...args) };
  } catch (error) {
    if (error instanceof Problem) return { problem: error.toDto() };
    throw error;
  }
}
