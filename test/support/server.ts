import { Settings } from '../../src/platform/config/settings';
import { Database } from '../../src/platform/database/database';
import { startServer } from '../../src/server';
import { ADMIN_SETTINGS, clientOf, signIn } from './client';
import { foundClub } from './club';
import { freePort } from './process';
import { newStorage } from './storage';

/** Gives the file's tests one real server, on a real database. */
export function useServer(env = {}) {
  const server = {};
  beforeAll(async () => {
    const base = { ...ADMIN_SETTINGS, LOG_LEVEL: 'error', PORT: await freePort() };
    const settings = new Settings({ ...base, ...(await newStorage()), ...env });
    const { app, stop } = await startServer(settings);
    const url = `http://127.0.0.1:${settings.port}`;
    const admin = await signIn(url);
    Object.assign(server, {
      app,
      url,
      admin,
      stop,
      anyone: clientOf(url),
      club: (players, fields) => foundClub(admin, players, fields),
      /** For what no request can do, such as letting days pass. */
      sql: (text, values) => app.get(Database).db.query(text, values),
    });
  });
  afterAll(() => server.stop());
  return server;
}
