import { execFile } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { POSTGRES_URL } from './storage';

const SCRIPT = join(__dirname, '../../scripts/postgres');

/** For what only a server does. These run wherever the suite runs on PostgreSQL. */
export const onPostgres = POSTGRES_URL ? describe : describe.skip;

/** A PostgreSQL that no other test uses, so that it can be crashed. */
export function useOwnPostgres() {
  const postgres = {};
  let folder;
  const control = (verb) => promisify(execFile)(SCRIPT, [verb, join(folder, 'data')]);
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'balut-postgres-'));
    chmodSync(folder, 0o755);
    postgres.url = (await control('start')).stdout.trim();
    postgres.crash = () => control('crash');
  });
  afterAll(async () => {
    await control('stop');
    rmSync(folder, { recursive: true });
  });
  return postgres;
}

export async function untilHealthy(url) {
  while (!(await fetch(`${url}/health`)).ok) await sleep(50);
}
