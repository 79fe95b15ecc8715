import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchServer } from '../process';

/** Making an embedded database takes seconds, so it is made once and copied for each server. */
export default async function globalSetup() {
  process.env.TEST_FOLDER = mkdtempSync(join(tmpdir(), 'balut-test-'));
  const server = await launchServer({ DATA_DIR: join(process.env.TEST_FOLDER, 'template') });
  await server.stop();
}
