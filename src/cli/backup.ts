import { existsSync } from 'node:fs';
import { checkBackup, restoreBackup } from '../platform/backups/restore-backup';
import { writeBackup } from '../platform/backups/write-backup';
import { createLog } from '../platform/config/log';
import { Settings } from '../platform/config/settings';
import { StartError } from '../platform/config/start-error';
import { Database } from '../platform/database/database';
import { Migrator } from '../platform/database/migrating';
import { SCHEMA } from '../schema';
import { refuseMissingFolder } from './offline';

/** Nothing is migrated, so a backup before an upgrade is of the data just as it was. */
async function withDatabase(
  settings: Settings,
  work: (database: Database) => Promise<void>,
): Promise<void> {
  const database = await Database.connect(settings, SCHEMA, createLog(settings.logLevel));
  try {
    await work(database);
  } finally {
    await database.close();
  }
}

export async function backup(path: string): Promise<void> {
  const settings = new Settings(process.env);
  refuseMissingFolder(settings);
  if (existsSync(path)) throw new StartError(`${path} exists already. Choose another name.`);
  await withDatabase(settings, (database) =>
    database.snapshot(async (db) => {
      if ((await new Migrator(db).applied()).length === 0)
        throw new StartError('The database is empty.');
      await writeBackup(db, path);
    }),
  );
  console.log(
    `Backed up to ${path}. It holds emails, password hashes and view links, so keep it private.`,
  );
}

export async function restore(path: string): Promise<void> {
  const settings = new Settings(process.env);
  const header = await checkBackup(path);
  // A server that was started once has no data, but does have a set-up link.
  await withDatabase(settings, (database) =>
    restoreBackup(database, path, header, ['credentials']),
  );
  console.log(`Restored the backup of ${header.madeAt}.`);
}
