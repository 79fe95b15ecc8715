import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './process';

/** Gives a file's tests a way to put PgBouncer before a database. It gives the pooler's URL. */
export function usePooler() {
  const stops = [];
  afterEach(() => Promise.all(stops.splice(0).map((stop) => stop())));

  return async (databaseUrl, settings) => {
    const url = new URL(databaseUrl);
    const folder = mkdtempSync(join(tmpdir(), 'balut-pooler-'));
    chmodSync(folder, 0o755);
    const port = await freePort();
    const file = join(folder, 'pgbouncer.ini');
    const lines = [
      '[databases]',
      `* = host=${url.hostname} port=${url.port} user=${url.username}`,
      '[pgbouncer]',
      'listen_addr = 127.0.0.1',
      `listen_port = ${port}`,
      'unix_socket_dir =',
      'auth_type = any',
      ...Object.entries(settings).map(([name, value]) => `${name} = ${value}`),
    ];
    writeFileSync(file, lines.join('\n'), { mode: 0o644 });

    // It refuses to run as root, and Debian keeps it off an ordinary user's path.
    const user = process.getuid() === 0 ? ['--user', 'postgres'] : [];
    const env = { PATH: `${process.env.PATH}:/usr/sbin` };
    const pooler = spawn('pgbouncer', [...user, file], { env });
    const exited = once(pooler, 'close');
    stops.push(async () => {
      pooler.kill('SIGKILL');
      await exited;
      rmSync(folder, { recursive: true });
    });
    await new Promise((resolve, reject) => {
      let log = '';
      pooler.stderr.on('data', (text) => (log += text).includes('process up') && resolve());
      exited.then(() => reject(new Error(`PgBouncer ended: ${log}`)), reject);
    });
    url.port = port;
    return url.href;
  };
}
