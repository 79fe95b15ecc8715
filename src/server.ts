import type { DynamicModule } from '@nestjs/common';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { AppModule } from './app.module';
import { AutomaticBackups } from './features/files/backups/automatic-backups';
import { PublicPages } from './features/files/public-pages/public-pages';
import { SetupService } from './features/identity/accounts/setup.service';
import { createLog } from './platform/config/log';
import type { Settings } from './platform/config/settings';
import { StartError } from './platform/config/start-error';
import type { Database } from './platform/database/database';
import { startUpkeep } from './platform/database/embedded/upkeep';
import { openDatabase } from './platform/open-database';
import { PlatformModule } from './platform/platform.module';
import { closeHttpServer, createHttpServer } from './platform/server/http-server';
import { serveOpenApi } from './platform/server/openapi';
import { serveWebApp } from './platform/server/web-app';
import { SCHEMA } from './schema';

export interface Server {
  app: NestFastifyApplication;
  /** The one-time link for making the administrator, while there is no account. */
  setupUrl: string | null;
  /** Finishes the requests in flight, keeps a backup, and closes the database. */
  stop: () => Promise<void>;
}

const ABOUT = {
  title: 'Balut Club',
  description: 'Tournament management for clubs that play the dice game Balut.',
};

export function rootModule(settings: Settings, database: Database): DynamicModule {
  return { module: AppModule, imports: [PlatformModule.with(settings, database)] };
}

/** Migrates the database, and serves. */
export async function startServer(settings: Settings): Promise<Server> {
  const log = createLog(settings.logLevel);
  const database = await openDatabase(settings, SCHEMA, log);
  const app = await createHttpServer(rootModule(settings, database), settings, log);
  serveOpenApi(app, ABOUT);
  await serveWebApp(app, app.get(PublicPages));
  const stopUpkeep = settings.databaseUrl ? null : startUpkeep(database.db, log);
  const backups = app.get(AutomaticBackups);
  const stop = async (): Promise<void> => {
    stopUpkeep?.();
    await closeHttpServer(app);
    await backups.stop();
    await database.close();
  };

  const setupUrl = await app.get(SetupService).prepare();
  await app.init();
  await backups.start();
  await app.listen(settings.port, settings.host).catch(async ({ message }: Error) => {
    await stop();
    throw new StartError(
      `Cannot listen at HOST ${settings.host}, PORT ${settings.port}: ${message}`,
    );
  });
  return { app, setupUrl, stop };
}
