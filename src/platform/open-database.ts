import type { Logger } from 'pino';
import { KeptBackups } from './backups/kept-backups';
import { writeBackup } from './backups/write-backup';
import type { Settings } from './config/settings';
import { Database, type Schema } from './database/database';
import { Migrator } from './database/migrating';
import { refuseUnfitServer } from './database/postgres/postgres-server';

/** Connects, and brings the schema up to date. An embedded database is backed up before that. */
export async function openDatabase(
  settings: Settings,
  schema: Schema,
  log: Logger,
): Promise<Database> {
  const database = await Database.connect(settings, schema, log);
  try {
    await refuseUnfitServer(database.db);
    await database.transaction(async (db) => {
      const migrator = new Migrator(db);
      await migrator.lock();
      const [next] = await migrator.pending();
      if (next && !settings.databaseUrl && (await migrator.applied()).length > 0) {
        const kept = new KeptBackups(settings.dataDir);
        await kept.addBefore(next.name, (path) => writeBackup(db, path));
      }
      await migrator.migrate();
    });
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
