import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { checkBackup, restoreBackup } from '../../src/platform/backups/restore-backup';
import { createLog } from '../../src/platform/config/log';
import { Settings } from '../../src/platform/config/settings';
import { Database } from '../../src/platform/database/database';
import { SCHEMA } from '../../src/schema';
import { run, saved } from './backups';
import { newStorage, POSTGRES_URL, scratchPath } from './storage';

/** A new database into which the command has restored this backup. */
export async function restored(backup) {
  const storage = await newStorage();
  expect(await run(storage, 'restore', backup)).toMatchObject({ code: 0 });
  return storage;
}

/** A backup's rows in the schema of the release that made it, so that it is the start that migrates. */
export async function unmigrated(backup) {
  const storage = POSTGRES_URL ? await newStorage() : { DATA_DIR: scratchPath() };
  const header = await checkBackup(backup);
  const migrations = SCHEMA.migrations.filter(({ name }) => header.migrations.includes(name));
  const settings = new Settings(storage);
  const database = await Database.connect(settings, { migrations }, createLog('silent'));
  await restoreBackup(database, backup, header, []);
  await database.close();
  return storage;
}

/** A copy of a backup in which each credential has the time left that it had when that was made. */
export function withTimeLeft(backup) {
  const text = String(gunzipSync(readFileSync(backup)));
  const age = Date.now() - Date.parse(JSON.parse(text.split('\n')[0]).madeAt);
  const putOff = (end) => new Date(Date.parse(end) + age).toISOString();
  return saved(gzipSync(text.replace(/(?<="expires_at":")[^"]+/g, putOff)));
}
