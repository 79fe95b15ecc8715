import { once } from 'node:events';
import { get } from 'node:http';
import { range } from 'es-toolkit';
import supertest from 'supertest';
import { totals } from '../support/club';
import { useServer } from '../support/server';

const server = useServer();
const addresses: Record<string, string> = {};
let night;

beforeAll(async () => {
  const club = await server.club(80, { visibility: 'public' });
  night = await club.tournament();
  for (const index of range(10)) {
    const pad = totals(club.ids.slice(index * 8, index * 8 + 8), range(100, 108));
    await server.admin.put(night.pad(1, index + 1), pad).expect(201);
  }
  const { text } = await supertest(server.url).get('/');
  Object.assign(addresses, {
    'a cached read': `/api/v1${night.path}/standings`,
    'a shared read': `/api/v1${night.path}/pads`,
    'a pad': `/api/v1${night.pad()}`,
    'a page': '/clubs',
    'a script': /\/assets\/[^"]+\.js/.exec(text)[0],
  });
});

const read = (what, headers = {}) => supertest(server.url).get(addresses[what]).set(headers);

describe.each(['a cached read', 'a shared read', 'a pad', 'a page', 'a script'])('%s', (what) => {
  it('exists, for a condition of *', async () => {
    await read(what, { 'if-match': '*' }).expect(200);
    await read(what, { 'if-none-match': '*' }).expect(304);
  });

  it('does not match a tag that it never had', async () => {
    await read(what, { 'if-none-match': '"other", W/"*"' }).expect(200);
    const { body } = await read(what, { 'if-match': '"other"' }).expect(412);
    expect(body.status).toBe(412);
  });
});

it.each(['a cached read', 'a pad'])('finds the tag of %s in a list', async (what) => {
  const { etag } = (await read(what)).headers;
  await read(what, { 'if-none-match': `"a,b", W/${etag}` }).expect(304);
  await read(what, { 'if-match': `"a,b", ${etag}` }).expect(200);
  await read(what, { 'if-match': `W/${etag}` }).expect(412);
});

it.each(['a cached read', 'a page', 'a script'])('tags each encoding of %s apart', async (what) => {
  const plain = await read(what, { 'accept-encoding': 'identity' });
  const gzipped = await read(what, { 'accept-encoding': 'gzip' }).expect(
    'content-encoding',
    'gzip',
  );
  expect(gzipped.headers.etag).not.toBe(plain.headers.etag);
  for (const { headers } of [plain, gzipped]) expect(headers.vary).toMatch(/accept-encoding/i);
  const known = { 'if-none-match': gzipped.headers.etag };
  await read(what, { ...known, 'accept-encoding': 'gzip' }).expect(304);
  await read(what, { ...known, 'accept-encoding': 'identity' }).expect(200);
});

it('ignores the conditions where there is nothing to read', async () => {
  await server.admin.get(night.pad(1, 11)).set('if-none-match', '*').expect(404);
});

it('refuses a range past the end of a file', async () => {
  await read('a script', { range: 'bytes=99999999-' }).expect(416);
});

it('gives an event stream the security headers', async () => {
  const [stream] = await once(get(`${server.url}/api/v1${night.path}/events`), 'response');
  stream.destroy();
  expect(stream.headers).toMatchObject({
    'content-type': 'text/event-stream; charset=utf-8',
    'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
    'cross-origin-resource-policy': 'same-origin',
  });
});
