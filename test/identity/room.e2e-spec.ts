import { Settings } from '../../src/platform/config/settings';
import { ADMIN } from '../support/client';
import { columns, PASSWORD } from '../support/club';
import { routesOf } from '../support/full-club';
import { useServer } from '../support/server';

const [BAR, HOTSPOT] = ['192.168.1.23', '172.20.10.2'];
let wifi;
// The server still listens on loopback alone. A trusted proxy's word stands for another device.
const server = useServer({ TRUST_PROXY: '127.0.0.1' }, { findLanAddress: () => wifi });
beforeEach(() => (wifi = BAR));

const at = (host) => `http://${host}:${new URL(server.url).port}`;
const fromPhone = (request, host = wifi) =>
  request.set({ 'X-Forwarded-For': '192.168.1.77', Host: new URL(at(host)).host });

describe('passwords', () => {
  it('are refused from another device, by every route that takes one', async () => {
    const { routes, schemas } = await routesOf(server.url);
    const taking = routes.filter(({ requestBody }) => {
      const name = requestBody?.content['application/json']?.schema.$ref?.split('/').pop();
      return Object.keys(schemas[name]?.properties ?? {}).some((field) => /password/i.test(field));
    });
    expect(taking).toHaveLength(5);
    for (const { method, path, name } of taking) {
      const { status, body } = await fromPhone(server.admin.send(method, path, ADMIN));
      expect([name, status, body.code]).toEqual([name, 403, 'password-in-clear']);
    }
  });

  it('are taken from the laptop, and through HTTPS, as the server tells each beforehand', async () => {
    const secure = (request) => fromPhone(request).set('X-Forwarded-Proto', 'https');
    const ways = [
      [(request) => request, true],
      [secure, true],
      [fromPhone, false],
    ];
    for (const [way, isTaken] of ways) {
      expect((await way(server.anyone.get('/server'))).body).toEqual({
        reach: 'room',
        url: at(BAR),
        lan: true,
        signInUrl: at('localhost'),
        maySendPassword: isTaken,
      });
      await way(server.anyone.post('/sessions', ADMIN)).expect(isTaken ? 201 : 403);
    }
  });

  it('are asked for at an address of the laptop alone, and a refusal spends no link', async () => {
    const club = await server.club();
    const { id } = await server.admin.read('/accounts/me');
    const reset = await server.admin.make(`/accounts/${id}/reset-link`);
    const { url, token } = await server.admin.make(`${club.path}/invitations`, { role: 'scorer' });
    expect([reset.url, url].map((each) => new URL(each).origin)).toEqual([
      at('localhost'),
      at('localhost'),
    ]);
    const form = { token, name: 'Ada', email: 'ada@example.test', password: PASSWORD };
    await fromPhone(server.anyone.post('/invitations/accept', form)).expect(403);
    await server.anyone.post('/invitations/accept', form).expect(201);
  });
});

it.each([
  [{}, null, 'computer', 'http://127.0.0.1:3000'],
  [{ PUBLIC_URL: 'https://balut.example' }, null, 'internet', 'https://balut.example'],
  [{ PUBLIC_URL: 'https://balut.example' }, BAR, 'internet', 'https://balut.example'],
  [{ PUBLIC_URL: 'http://balut.example' }, BAR, 'room', 'http://localhost:3000'],
  [{}, '203.0.113.9', 'room', 'http://localhost:3000'],
])('with %j and the wifi address %s, reaches the %s', (env, address, reach, signInUrl) => {
  const settings = new Settings(env, address ? { findLanAddress: () => address } : {});
  expect([settings.reach, settings.signInUrl]).toEqual([reach, signInUrl]);
});

describe('the check for phones', () => {
  it('counts only another device, at the address that the laptop has now', async () => {
    const club = await server.club();
    const isReached = async () =>
      (await server.admin.read(`${club.path}/phone-check`)).reachedAt !== null;
    const visit = () => server.anyone.post('/server/visits');
    const own = await visit().set('Host', new URL(at(BAR)).host);
    expect(own.body).toEqual({ isAnotherDevice: false, isAtPresentAddress: true });
    await fromPhone(visit(), '10.0.0.5').expect(200);
    expect(await isReached()).toBe(false);
    await fromPhone(visit()).expect(200);
    expect(await isReached()).toBe(true);
    wifi = HOTSPOT;
    expect(await isReached()).toBe(false);
  });

  it('names the tables whose codes hold an earlier address, until they are made again', async () => {
    const club = await server.club(8);
    const [night, closed] = [await club.tournament(), await club.tournament()];
    const outdated = async () =>
      columns(
        (await server.admin.read(`${club.path}/phone-check`)).outdated,
        'tournamentId',
        'tables',
      );
    await server.admin.make(`${night.path}/pads.pdf`);
    await closed.link(1);
    await server.admin.make(`${closed.path}/close`, { force: true });
    expect(await outdated()).toEqual([]);

    wifi = HOTSPOT;
    expect(await outdated()).toEqual([[night.id, [1, 2]]]);
    const { url } = await server.admin.make(`${night.path}/tables/1/link`);
    expect(new URL(url).origin).toBe(at(HOTSPOT));
    expect(await outdated()).toEqual([[night.id, [2]]]);
    await server.admin.make(`${night.path}/pads.pdf`);
    expect(await outdated()).toEqual([]);
  });
});

it('gives the view link again, at the present address, and stores no other token', async () => {
  const club = await server.club(2);
  const path = `${club.path}/view-link`;
  const night = await club.tournament();
  await Promise.all([
    night.link(),
    night.helper(),
    server.admin.make(`${club.path}/calendar-link`),
  ]);
  await server.admin.get(path).expect(404);
  const { url, token } = await server.admin.make(path);
  expect((await server.admin.read(path)).url).toBe(url);
  wifi = HOTSPOT;
  expect((await server.admin.read(path)).url).toBe(`${at(HOTSPOT)}/view#${token}`);
  await server.admin.as(token).get(club.path).expect(200);
  expect(await server.sql('SELECT DISTINCT kind FROM credentials WHERE token IS NOT NULL')).toEqual(
    [{ kind: 'view' }],
  );
});

it("gives the nights as a calendar file, which holds no address of the room's", async () => {
  const club = await server.club();
  await club.tournament({ name: 'March night' });
  const { text, headers } = await server.admin.get(`${club.path}/calendar.ics`).expect(200);
  expect(headers['content-disposition']).toBe('attachment; filename="test-club-nights.ics"');
  expect(text).toContain('SUMMARY:March night');
  expect(text).not.toContain('http');
});

it("offers no way to try a write, and so a password, in the API's reference", async () => {
  const script = await (await fetch(`${server.url}/api/docs/swagger-ui-init.js`)).text();
  expect(script).toMatch(/"supportedSubmitMethods": \[\s*"get"\s*\]/);
});
