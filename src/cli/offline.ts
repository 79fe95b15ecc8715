import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { Settings } from '../platform/config/settings';
import { createLog } from '../platform/config/log';
import { Database } from '../platform/database/database';
import { SCHEMA } from '../schema';
import { rootModule } from '../server';

/** Runs a command with the server's own services and settings, but with nothing listening. */
export async function withServices(
  work: (app: INestApplicationContext) => Promise<void>,
): Promise<void> {
  const settings = new Settings(process.env);
  const database = await Database.open(settings, SCHEMA, createLog(settings.logLevel));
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
