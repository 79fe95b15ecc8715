import { randomUUID } from 'node:crypto';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from 'pg';

/** Set it to run the same tests on a PostgreSQL server, where each makes a database of its own. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL;

export function scratchPath(ending = '') {
  return join(process.env.TEST_FOLDER, randomUUID() + ending);
}

export function embeddedStorage() {
  const DATA_DIR = scratchPath();
  cpSync(join(process.env.TEST_FOLDER, 'template'), DATA_DIR, { recursive: true });
  return { DATA_DIR };
}

/** The settings for an empty database. */
export async function newStorage() {
  if (!POSTGRES_URL) return embeddedStorage();
  const name = `balut_${randomUUID().replaceAll('-', '')}`;
  const client = new Client(POSTGRES_URL);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`);
  await client.end();
  return { DATABASE_URL: new URL(name, POSTGRES_URL).href, DATA_DIR: scratchPath() };
}
