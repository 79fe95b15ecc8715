import { AutomaticBackups } from '../../src/features/files/backups/automatic-backups';
import { Settings } from '../../src/platform/config/settings';
import { Database } from '../../src/platform/database/database';
import { startServer } from '../../src/server';
import { ADMIN_SETTINGS, clientOf, signIn } from './client';
import { foundClub } from './club';
import { freePort } from './process';
import { newStorage } from './storage';

/** A real server in the test's own process, which starts far sooner than one in a new process. */
export async function serve(env, options?) {
  const base = { LOG_LEVEL: 'error', PORT: await freePort() };
  const settings = new Settings({ ...base, ...env }, options);
  const { app, stop } = await startServer(settings);
  // One would follow each closed tournament. Their own tests start whole processes.
  await app.get(AutomaticBackups).stop();
  const url = `http://127.0.0.1:${settings.port}`;
  return {
    app,
    url,
    stop,
    anyone: clientOf(url),
    /** For what no request can do, such as letting days pass. */
    sql: (text, values?) => app.get(Database).db.query(text, values),
  };
}

/** Gives the file's tests one real server, on a new database. */
export function useServer(env = {}, options?) {
  const server = {};
  beforeAll(async () => {
    const settings = { ...ADMIN_SETTINGS, ...(await newStorage()), ...env };
    Object.assign(server, await serve(settings, options));
    server.admin = await signIn(server.url);
    server.club = (players, fields) => foundClub(server.admin, players, fields);
  });
  afterAll(() => server.stop());
  return server;
}

/** Gives a file's tests a `serve` whose servers are stopped after each test. */
export function useServers() {
  const running = [];
  afterEach(() => Promise.all(running.splice(0).map((server) => server.stop())));
  return async (env) => {
    const server = await serve(env);
    running.push(server);
    return server;
  };
}
