import type { Logger } from 'pino';
import { KeptBackups } from './backups/kept-backups';
import { writeBackup } from './backups/write-backup';
import type { Settings } from './config/settings';
import { Database, type Schema } from './database/database';
import { Migrator } from './database/migrating';
import { refuseUnfitServer } from './database/postgres/postgres-server';

/** Connects, and brings the schema up to date. It keeps a backup before that. */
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
      if (next && (await migrator.applied()).length > 0) {
        const kept = await KeptBackups.of(settings, db);
        if (settings.databaseUrl) await backUpPostgres(database, kept, next.name, log);
        else await kept.addBefore(next.name, (path) => writeBackup(db, path));
      }
      await migrator.migrate();
    });
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

/** A server on PostgreSQL needs no folder to run, so the lack of one does not stop its upgrade. */
async function backUpPostgres(
  database: Database,
  kept: KeptBackups,
  migration: string,
  log: Logger,
): Promise<void> {
  if (!(await kept.isWritable())) {
    return log.warn('No backup is kept before this upgrade, since DATA_DIR cannot be written to.');
  }
  // In a snapshot of its own, since another instance may still be writing.
  await kept.addBefore(migration, (path) => database.snapshot((db) => writeBackup(db, path)));
}
