import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ADMIN, ADMIN_SETTINGS, clientOf, signIn } from '../support/client';
import { foundClub } from '../support/club';
import { launch, useProcesses } from '../support/process';
import { useServers } from '../support/server';
import { newStorage } from '../support/storage';

const start = useProcesses();
const serve = useServers();

it('prints a one-time link for making the administrator, while there is none', async () => {
  const storage = await newStorage();
  const first = await start(storage);
  const [, token] = await first.printed(/\/setup#(\S+)/);
  const anyone = clientOf(first.url);
  const form = { token, name: 'Pat', ...ADMIN };
  await anyone.post('/setup', { ...form, token: 'a guess' }).expect(401);
  await anyone.post('/setup', form).expect(201);
  await anyone.post('/setup', { ...form, email: 'second@example.test' }).expect(401);
  expect((await first.stop()).code).toBe(0);

  const second = await start({ ...storage, ...ADMIN_SETTINGS, ADMIN_PASSWORD: 'is not used now' });
  expect((await (await signIn(second.url)).read('/accounts/me')).name).toBe('Pat');
  expect((await second.stop()).output).not.toContain('/setup#');
});

it.each([
  { PORT: '80a' },
  { PUBLIC_URL: 'balut.example' },
  { DATABASE_URL: 'mysql://localhost/balut' },
  { WRITES_PER_MINUTE: '0' },
  { LOG_LEVEL: 'loud' },
  { TRUST_PROXY: 'true' },
  { ADMIN_EMAIL: ADMIN.email },
  { ADMIN_PASSWORD: 'short', ADMIN_EMAIL: ADMIN.email },
  { DATA_DIR: __filename },
])('does not start with %j, and names the setting in one line', async (settings) => {
  const { code, output } = await launch(settings).exited;
  expect(code).toBe(1);
  expect(output.trim().split('\n')).toEqual([expect.stringContaining(Object.keys(settings)[0])]);
});

it("keeps a date as it was given, whatever the server's zone", async () => {
  const server = await start({ ...(await newStorage()), ...ADMIN_SETTINGS, TZ: 'Pacific/Apia' });
  const admin = await signIn(server.url);
  // Samoa's calendar skipped this day.
  const night = await (await foundClub(admin)).tournament({ date: '2011-12-30' });
  expect((await admin.read(night.path)).date).toBe('2011-12-30');
});

it("plays the README's club night, word for word", async () => {
  const readme = readFileSync(join(__dirname, '../../README.md'), 'utf8');
  const [, script, printed] = readme.match(
    /## A club night[^]*?```sh\n([^]*?)```[^]*?```\n([^]*?)```/,
  );
  const { url } = await serve({ ...(await newStorage()), ...ADMIN_SETTINGS });
  const env = { PATH: process.env.PATH, EMAIL: ADMIN.email, PASSWORD: ADMIN.password };
  const ours = script.replace('http://127.0.0.1:3000', url);
  const { stdout } = await promisify(execFile)('bash', ['-euo', 'pipefail', '-c', ours], { env });
  expect(stdout).toBe(printed);
});
