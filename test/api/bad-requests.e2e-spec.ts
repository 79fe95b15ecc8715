import { pointersOf } from '../support/client';
import { useServer } from '../support/server';

const server = useServer();
let club;
beforeAll(async () => (club = await server.club(1)));
const addPlayer = (body) => server.admin.post(`${club.path}/players`).type('json').send(body);

it.each([
  ['broken JSON', '{"name": ', 400],
  ['a list', '[]', 422],
  ['null', 'null', 422],
  ['an unknown field', '{"name": "Al", "nick": "A"}', 422],
  ['null for a field that needs a value', '{"name": "Al", "guest": null}', 422],
  ['a NUL', '{"name": "A\\u0000l"}', 422],
  ['half a surrogate pair', '{"name": "Al", "email": "\\ud800@example.test"}', 422],
  ['a name of invisible marks', '{"name": "\\u200b"}', 422],
  ["a key of Object's own", '{"name": "Al", "__proto__": {}, "constructor": 1}', 422],
  ['deep nesting', `{"name": ${'['.repeat(100_000)}${']'.repeat(100_000)}}`, 413],
  ['a flood of values', JSON.stringify({ name: Array(30_000).fill(0) }), 413],
])('%s is refused as a problem, and stores nothing', async (_, body, status) => {
  const refusal = await addPlayer(body).expect(status);
  expect(refusal.type).toBe('application/problem+json');
  expect(refusal.body).toMatchObject({
    status,
    title: expect.any(String),
    code: expect.any(String),
  });
  expect((await server.admin.read(`${club.path}/players`)).items).toHaveLength(1);
});

it('refuses bytes that are not UTF-8, rather than store a garbled name', async () => {
  const latin1 = Buffer.from('{"name": "Søren"}', 'latin1');
  await server.admin.post(`${club.path}/players`).type('bin').send(latin1).expect(400);
});

it.each([
  ['players', 1, 'A request can be 1 MB at most.'],
  ['imports/players', 20, 'A file can be 20 MB at most. Split it, and import each part.'],
])(
  'refuses %s of over %i MB from the declared length, and names the limit',
  async (path, limit, detail) => {
    const request = server.admin.post(`${club.path}/${path}`).type('json').send('{}');
    const { body } = await request.set('Content-Length', String(limit * 2 ** 20 + 1)).expect(413);
    expect(body.detail).toBe(detail);
  },
);

it('tells the sender of too large a picture what to do', async () => {
  const request = server.admin.put(`${club.path}/crest`).type('png').send(Buffer.from('x'));
  const { body } = await request.set('Content-Length', String(20 * 2 ** 20 + 1)).expect(413);
  expect(body.detail).toBe('A file can be 20 MB at most. Save a smaller copy of the picture.');
});

it('names a refused field in words, and points to it for programs', async () => {
  const season = await club.season();
  const shield = { method: 'placings', placingPoints: [10, 1.5] };
  const { body } = await server.admin.patch(season.path, { shield }).expect(422);
  expect(body.errors).toContainEqual({
    pointer: '/shield/placingPoints',
    code: 'field-invalid',
    detail: '"Placing points" must each be a whole number from 0 to 100000.',
    demand: 'must each be a whole number from 0 to 100000',
  });
  expect((await addPlayer({ name: ' ' })).body.detail).toBe('"Name" must be filled in.');
});

it('points into nested lists', async () => {
  const cards = [{ total: 90 }, { total: 90, absent: 'no', 'a/b': 1 }];
  const refusal = await server.anyone.post('/rule-sets/stc/score', { cards }).expect(422);
  expect(pointersOf(refusal).sort()).toEqual(['/cards/1/absent', '/cards/1/a~1b']);
});

it.each([
  'limit=0',
  'limit=501',
  'limit=1&limit=2',
  'cursor=YQpi',
  'cursor=x',
  'q=%00',
  'sort=name',
])('refuses the query %s', (query) =>
  server.admin.get(`${club.path}/players?${query}`).expect(422),
);

it('finds nothing at a path that could name nothing', async () => {
  const night = await club.tournament();
  const paths = [
    '/players/1',
    '/clubs/%00',
    night.pad(0, 1),
    night.pad(1, 99999),
    night.pad('x', 1),
  ];
  for (const path of paths) await server.admin.get(path).expect(404);
  await server.admin.get('/clubs/%E0%A4%A').expect(400);
});
