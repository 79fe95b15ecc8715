// node try-installed.mjs COMMAND...   Fails unless that command serves the whole product.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';

const [command, ...args] = process.argv.slice(2);

const probe = createServer().listen(0, '127.0.0.1');
await once(probe, 'listening');
const PORT = String(probe.address().port);
await new Promise((done) => probe.close(done));

const account = { email: 'admin@example.test', password: 'a pot and five dice' };
const env = { PORT, ADMIN_EMAIL: account.email, ADMIN_PASSWORD: account.password };
const server = spawn(command, args, {
  env: { ...process.env, DATABASE_URL: '', HOST: '', PUBLIC_URL: '', ...env },
  stdio: ['ignore', 'pipe', 'inherit'],
  // A group of its own, so that npm and the server that it starts are stopped together.
  detached: true,
});
const closed = once(server, 'close');
const deadline = setTimeout(() => process.kill(-server.pid, 'SIGKILL'), 600_000);
let token;

async function call(path, body) {
  const response = await fetch(`http://127.0.0.1:${PORT}${path}`, {
    method: body ? 'POST' : 'GET',
    headers: token ? { authorization: `Bearer ${token}` } : {},
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  assert.ok(response.ok, `${path} gave ${response.status}`);
  return response;
}
const api = async (path, body) => (await call(`/api/v1${path}`, body)).json();

try {
  for await (const line of createInterface(server.stdout)) if (line.includes('is at')) break;
  const [, script] = (await (await call('/')).text()).match(/<script[^>]* src="([^"]+)"/);
  assert.match((await call(script)).headers.get('content-type'), /javascript/);
  assert.match((await call('/service-worker.js')).headers.get('content-type'), /javascript/);
  await call('/api/docs/swagger-ui-bundle.js');

  ({ token } = await api('/sessions', account));
  await api('/clubs', { slug: 'harbour', name: 'Harbour Club', timeZone: 'UTC' });
  const results = 'Date,Player,Game 1\n2026-01-08,สมชาย,96\n2026-01-08,陈美,104\n';
  await api('/clubs/harbour/imports/results?ruleSet=stc', results);
  const [night] = (await api('/clubs/harbour/tournaments')).items;
  const pdf = await call(`/api/v1/tournaments/${night.id}/standings.pdf`);
  assert.match(await pdf.text(), /^%PDF/);
} finally {
  if (server.exitCode === null) process.kill(-server.pid);
  server.stdout.resume();
  await closed;
  clearTimeout(deadline);
}
