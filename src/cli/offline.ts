import { existsSync } from 'node:fs';
import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { databaseFolder } from '../platform/config/data-folder';
import { createLog } from '../platform/config/log';
import { Settings } from '../platform/config/settings';
import { StartError } from '../platform/config/start-error';
import { openDatabase } from '../platform/open-database';
import { SCHEMA } from '../schema';
import { rootModule } from '../server';

/** Runs a command with the server's own services and settings, but with nothing listening. */
export async function withServices(
  work: (app: INestApplicationContext) => Promise<void>,
): Promise<void> {
  const settings = new Settings(process.env);
  refuseMissingFolder(settings);
  const database = await openDatabase(settings, SCHEMA, createLog(settings.logLevel));
  const app = await NestFactory.createApplicationContext(rootModule(settings, database), {
    logger: false,
    abortOnError: false,
  });
  try {
    await work(app);
  } finally {
    await app.close();
    await database.close();
  }
}

/** A command that is run in the wrong folder must not quietly work on a new, empty database. */
export function refuseMissingFolder({ databaseUrl, dataDir }: Settings): void {
  if (databaseUrl || existsSync(databaseFolder(dataDir))) return;
  throw new StartError(`There is no database in ${dataDir}. Set DATA_DIR, or DATABASE_URL.`);
}
