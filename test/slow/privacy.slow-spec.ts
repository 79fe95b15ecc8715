import supertest from 'supertest';
import { ADMIN, ADMIN_SETTINGS, clientOf, signIn } from '../support/client';
import { foundClub, PASSWORD } from '../support/club';
import { fullClub } from '../support/full-club';
import { launch, useProcesses } from '../support/process';
import { useServer } from '../support/server';
import { newStorage } from '../support/storage';

const server = useServer();
const start = useProcesses();
const password = 'a new pot of dice';

it("resets a password once by the administrator's link, and ends the account's sign-ins", async () => {
  const member = await (await server.club()).join('member');
  const { token } = await server.admin.make(`/accounts/${member.id}/reset-link`);
  await server.anyone.as(token).get('/accounts/me').expect(401);
  await server.anyone.make('/password-resets', { token, password });
  await server.anyone.post('/password-resets', { token, password }).expect(401);
  await member.get('/accounts/me').expect(401);
  await server.anyone.post('/sessions', { email: member.email, password: PASSWORD }).expect(401);
  await server.anyone.post('/sessions', { email: member.email, password }).expect(201);
});

it('lets a locked-out administrator back in by a command', async () => {
  const first = await start({ ...(await newStorage()), ...ADMIN_SETTINGS });
  await first.stop();
  const { output } = await launch(first.settings, ['reset-password', ADMIN.email]).exited;
  const { url } = await start(first.settings);
  await clientOf(url).make('/password-resets', { token: output.match(/#(\S+)/)[1], password });
  await (await signIn(url, { ...ADMIN, password })).get('/accounts').expect(200);
});

it('logs no token, password or email, even when debugging', async () => {
  const running = await start({ ...(await newStorage()), ...ADMIN_SETTINGS, LOG_LEVEL: 'trace' });
  const admin = await signIn(running.url);
  const club = await fullClub(admin, await foundClub(admin, 2));
  const { secret } = club.parameters;
  const member = await club.join('member');
  await admin.get(`/calendars/${secret}.ics`).expect(200);
  await admin.get(`/nowhere/${secret}?email=${member.email}`).expect(404);
  await admin.get(`/%zz/${secret}`).expect(400);
  await admin.post('/sessions', `{"password": "${PASSWORD}`).expect(400);
  await member.patch('/accounts/me', { email: ADMIN.email, currentPassword: PASSWORD }).expect(409);

  const { output } = await running.stop();
  expect(output).toContain('/calendars/');
  const secrets = [admin.token, member.token, secret, PASSWORD, ADMIN.password, 'example.test'];
  expect(secrets.filter((text) => output.includes(text))).toEqual([]);
});

it.each(['/', '/api/v1/rule-sets', '/api/v1/nowhere', '/api/v1/%zz', '/api/docs'])(
  'sends security headers with %s',
  async (path) => {
    const { headers } = await supertest(server.url).get(path);
    expect(headers).toMatchObject({
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
      'content-security-policy': expect.stringMatching(
        /^default-src '(self|none)';.*ancestors 'none'/,
      ),
    });
    expect(headers['content-security-policy']).not.toContain('script-src');
  },
);

it.each([
  [{}, 429],
  [{ TRUST_PROXY: '127.0.0.1' }, 422],
])('with %j, answers the sixth anonymous write from a "new" address with %i', async (env, last) => {
  const { url } = await start({ ...(await newStorage()), WRITES_PER_MINUTE: '1', ...env });
  const statuses = [];
  for (let caller = 1; caller <= 6; caller++) {
    const request = clientOf(url).post('/sessions', {}).set('X-Forwarded-For', `192.0.2.${caller}`);
    statuses.push((await request).status);
  }
  expect(statuses).toEqual([422, 422, 422, 422, 422, last]);
});
