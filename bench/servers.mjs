// Starts and ends the benchmarks' own servers and databases, all on loopback.
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once as event } from 'node:events';
import { chmodSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { once } from 'es-toolkit';
import pg from 'pg';

const ADMIN = { email: 'bench@example.test', password: randomUUID() };
const folder = mkdtempSync(join(tmpdir(), 'balut-bench-'));
const children = new Set();
chmodSync(folder, 0o755);

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));
process.on('exit', () => {
  for (const child of children) child.kill('SIGKILL');
  execFileSync('scripts/postgres', ['stop', join(folder, 'postgres')]);
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

export const scratchPath = () => join(folder, randomUUID());

export const postgresUrl = once(() => {
  try {
    return execFileSync('scripts/postgres', ['start', join(folder, 'postgres')], {
      encoding: 'utf8',
    }).trim();
  } catch {
    return null;
  }
});

/** The settings for a new database: empty, or a copy of one that nothing is using. */
export async function newStorage(database, original) {
  if (database === 'embedded') {
    const DATA_DIR = scratchPath();
    if (original) cpSync(original.DATA_DIR, DATA_DIR, { recursive: true });
    return { DATA_DIR };
  }
  const name = `bench_${randomUUID().slice(0, 8)}`;
  const template = original ? new URL(original.DATABASE_URL).pathname.slice(1) : 'template1';
  const client = new pg.Client(postgresUrl());
  await client.connect();
  await client.query(`CREATE DATABASE ${name} TEMPLATE ${template}`);
  await client.end();
  return { DATABASE_URL: new URL(name, postgresUrl()).href, DATA_DIR: scratchPath() };
}

/** Runs a Node.js program on a free port, and waits for its first line. */
export async function startProgram(args, env) {
  const probe = createServer().listen(0, '127.0.0.1');
  await event(probe, 'listening');
  const { port } = probe.address();
  await new Promise((done) => probe.close(done));

  const options = { env: { ...env, PORT: port }, stdio: ['ignore', 'pipe', 'inherit', 'ipc'] };
  const child = spawn(process.execPath, args, options);
  children.add(child);
  const exited = event(child, 'exit').then(() => children.delete(child));
  await Promise.race([event(child.stdout, 'data'), exited]);
  child.stdout.on('data', (line) => /"level":[456]0/.test(line) && console.error(String(line)));
  return {
    port,
    stop: () => child.kill() && exited,
    /** For a program that was started with report-usage.cjs. */
    async usage() {
      child.send('usage');
      return (await event(child, 'message'))[0];
    },
    megabytes: () => Math.round(execFileSync('ps', ['-o', 'rss=', '-p', child.pid]) / 1024),
  };
}

export async function startServer(storage, { nodeArgs = [], env = {} } = {}) {
  const settings = {
    ADMIN_EMAIL: ADMIN.email,
    ADMIN_PASSWORD: ADMIN.password,
    WRITES_PER_MINUTE: 1e8,
    LOG_LEVEL: 'warn',
    NODE_OPTIONS: process.env.NODE_OPTIONS,
  };
  const server = await startProgram([...nodeArgs, 'dist/src/main.js'], {
    ...storage,
    ...settings,
    ...env,
  });
  let token;
  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${server.port}/api/v1${path}`, {
      method,
      headers: token ? { authorization: `Bearer ${token}` } : {},
      body: typeof body === 'object' && !Buffer.isBuffer(body) ? JSON.stringify(body) : body,
    });
    if (!response.ok)
      throw new Error(`${method} ${path}: ${(await response.text()).slice(0, 400)}`);
    return response;
  }
  async function call(method, path, body) {
    const text = await (await send(method, path, body)).text();
    return text && JSON.parse(text);
  }
  /** Reads an answer to its end without parsing it, which would hold up the benchmark itself. */
  const drain = async (...request) => (await send(...request)).body?.pipeTo(new WritableStream());
  const signIn = async () => (await call('POST', '/sessions', ADMIN)).token;
  token = await signIn();
  return { ...server, token, call, drain, signIn };
}
