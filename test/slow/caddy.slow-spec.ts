import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import { unzipSync, zipSync } from 'fflate';
import { DOMAIN, startCaddy } from '../support/caddy';
import { ADMIN, ADMIN_SETTINGS, signIn } from '../support/client';
import { foundClub, totals } from '../support/club';
import { workbook } from '../support/importing';
import { launchServer } from '../support/process';
import { newStorage } from '../support/storage';

const MB = 2 ** 20;

let server, caddy, admin, club, headers;
beforeAll(async () => {
  const behindCaddy = { PUBLIC_URL: `https://${DOMAIN}`, TRUST_PROXY: '127.0.0.1' };
  server = await launchServer({ ...(await newStorage()), ...ADMIN_SETTINGS, ...behindCaddy });
  caddy = await startCaddy(server.settings.PORT);
  admin = await signIn(server.url);
  club = await foundClub(admin, 2);
  headers = { authorization: `Bearer ${admin.token}` };
});
afterAll(() => Promise.all([caddy?.stop(), server.stop('SIGKILL')]));

it('serves the pages over HTTPS, and sends plain HTTP there', async () => {
  const page = await caddy.send(club.path);
  expect([page.status, page.text]).toEqual([200, expect.stringContaining('<div id="app">')]);
  expect(page.headers['strict-transport-security']).toBe('max-age=31536000');

  const plain = get(`http://127.0.0.1:${caddy.httpPort}${club.path}`, {
    headers: { host: DOMAIN },
  });
  const [redirect] = await once(plain, 'response');
  redirect.resume();
  const { protocol, hostname, pathname } = new URL(redirect.headers.location);
  expect([redirect.statusCode, protocol, hostname, pathname]).toEqual([
    308,
    'https:',
    DOMAIN,
    club.path,
  ]);
});

it('passes on each live event as it happens', async () => {
  const night = await club.tournament({ games: 2 });
  const { stream } = await caddy.open(`/api/v1${night.path}/events`, {
    headers: { ...headers, 'accept-encoding': 'gzip, zstd' },
  });
  let heard = '';
  stream.on('data', (more) => (heard += more));
  // Nothing more is written until the last has come, so a buffer would never fill.
  for (const game of [1, 2]) {
    await admin.put(night.pad(game), totals(club.ids, [100, 90])).expect(201);
    while (!heard.includes(`"game":${game}`)) await once(stream, 'data');
  }
  expect(heard.match(/^data: /gm)).toHaveLength(2);
  stream.destroy();
});

it('takes in a workbook of nearly 20 MB', async () => {
  const parts = unzipSync(await workbook({ Roster: [['Name'], ['Mei Chan']] }));
  const photo = { 'xl/media/image1.jpeg': randomBytes(20 * MB - 50_000) };
  const body = zipSync({ ...parts, ...photo }, { level: 0 });
  const { status } = await caddy.send(`/api/v1${club.path}/imports/players`, { headers, body });
  expect(status).toBe(200);
  const { items } = await admin.read(`${club.path}/players`);
  expect(items.map(({ name }) => name)).toContain('Mei Chan');
});

it.each([
  ['imports/players', 20 * MB + 1, 'A file can be 20 MB at most'],
  ['imports/players', 60 * MB, 'A file can be 20 MB at most'],
  ['players', 10 * MB, 'A request can be 1 MB at most'],
])("refuses %s of %i bytes in the product's own words, every time", async (path, bytes, words) => {
  const body = Buffer.alloc(bytes);
  // With its length told and untold, since the first is refused before any of it is read.
  for (let round = 0; round < 10; round++) {
    const told = { ...headers, ...(round % 2 && { 'content-length': bytes }) };
    const { status, text } = await caddy.send(`/api/v1${club.path}/${path}`, {
      headers: told,
      body,
    });
    expect([status, text]).toEqual([413, expect.stringContaining(words)]);
  }
});

it("counts wrong passwords by each caller's own address, whatever the caller says it is", async () => {
  async function signInFrom(localAddress, password, claimed = '127.0.0.9') {
    const body = JSON.stringify({ ...ADMIN, password });
    const options = { localAddress, body, headers: { 'x-forwarded-for': claimed } };
    return (await caddy.send('/api/v1/sessions', options)).status;
  }
  for (let guess = 10; guess < 20; guess++) {
    expect(await signInFrom('127.0.0.2', 'not the password', `127.0.0.${guess}`)).toBe(401);
  }
  expect(await signInFrom('127.0.0.2', ADMIN.password)).toBe(429);
  expect(await signInFrom('127.0.0.3', ADMIN.password, '127.0.0.2')).toBe(201);
});

it('stops though a stream is open, and Caddy then says so in words', async () => {
  const night = await club.tournament();
  const { stream } = await caddy.open(`/api/v1${night.path}/events`, { headers });
  const ended = once(stream.resume(), 'end');
  expect((await server.stop()).code).toBe(0);
  await ended;
  expect(await caddy.send('/')).toMatchObject({
    status: 502,
    text: expect.stringContaining('Try again in a minute'),
  });
});
