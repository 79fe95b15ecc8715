import { columns, totals } from '../support/club';
import { useServer } from '../support/server';

const server = useServer({ PUBLIC_URL: 'https://balut.example' });
const HOUR_MS = 60 * 60_000;

const codesOf = async (night) => (await server.admin.read(`${night.path}/helper-codes`)).items;

async function authorsOf(club, night) {
  const log = (await server.admin.read(`${club.path}/log`)).items;
  const revisions = (await server.admin.read(`${night.pad()}/revisions`)).items;
  return [log.find(({ action }) => action === 'pad.submitted').by, revisions[0].by];
}

it('lets a helper write a pad that counts at once, under their name, until the code is ended', async () => {
  const club = await server.club(2);
  const night = await club.tournament({ confirmPads: true });
  const helper = await night.helper('Noi');
  expect(helper.code.url).toBe(`https://balut.example/helper#${helper.token}`);
  expect(await helper.read('/sessions/current')).toEqual({
    kind: 'helper',
    club: club.slug,
    tournamentId: night.id,
    name: 'Noi',
    role: 'helper',
  });
  await helper.put(night.pad(), totals(club.ids, [90, 80])).expect(201);
  expect(columns(await night.standings(), 'rank', 'games')).toEqual([
    [1, 1],
    [2, 1],
  ]);
  expect(await authorsOf(club, night)).toEqual(['Noi (helper)', 'Noi (helper)']);

  const other = await club.tournament();
  await server.admin.delete(`${other.path}/helper-codes/${helper.code.id}`).expect(404);
  await server.admin.delete(`${night.path}/helper-codes/${helper.code.id}`).expect(204);
  await helper.get(night.path).expect(401);
  expect(await codesOf(night)).toEqual([]);
  const [latest] = (await server.admin.read(`${club.path}/log`)).items;
  expect(latest.summary).toBe('Ended the code of Noi for Club night.');
});

it.each([
  ['Asia/Bangkok', '2099-03-06T05:00:00.000Z', '2099-07-13T05:00:00.000Z'],
  ['America/Los_Angeles', '2099-03-06T20:00:00.000Z', '2099-07-13T19:00:00.000Z'],
])(
  'lasts until noon after the last day in %s, and follows a move',
  async (timeZone, first, moved) => {
    const night = await (await server.club(2, { timeZone })).tournament({ date: '2099-03-05' });
    expect((await night.helper()).code.expiresAt).toBe(first);
    await server.admin.patch(night.path, { date: '2099-07-10', endsOn: '2099-07-12' }).expect(200);
    expect(columns(await codesOf(night), 'expiresAt')).toEqual([[moved]]);
  },
);

it('lasts half a day where the night is past, and no reopening or move brings it back', async () => {
  const night = await (await server.club(2)).tournament({ date: '2020-03-05' });
  const helper = await night.helper();
  const [{ createdAt, expiresAt }] = await codesOf(night);
  expect(Date.parse(expiresAt) - Date.parse(createdAt)).toBe(12 * HOUR_MS);
  await server.admin.make(`${night.path}/close`, { force: true });
  await server.sql(
    `UPDATE credentials SET created_at = created_at - interval '13 hours',
       expires_at = expires_at - interval '13 hours' WHERE id = $1`,
    [helper.code.id],
  );
  await server.admin.make(`${night.path}/reopen`);
  await helper.get(night.path).expect(401);
  await server.admin.patch(night.path, { date: '2099-03-05' }).expect(200);
  await helper.get(night.path).expect(401);
});

it('lets an organiser run the night, change nothing once it is closed, and go on if it is reopened', async () => {
  const club = await server.club([{ name: 'Mei Chan', email: 'mei@example.test' }]);
  const night = await club.tournament({ entries: [], date: '2099-03-05' });
  const organiser = await night.helper('Ada', 'organiser');
  await organiser.make(`${night.path}/entries`, { entries: [{ playerId: club.ids[0] }] });
  const newcomer = `${night.path}/entries/newcomer`;
  await organiser.post(newcomer, { name: 'Bo', email: 'bo@example.test' }).expect(403);
  const { playerId } = await organiser.make(newcomer, { name: 'Bo' });
  expect((await organiser.get(`${club.path}/players`).expect(200)).text).not.toContain(
    'example.test',
  );
  await organiser.make(`${night.path}/draw`, { seed: 1 });
  const pad = totals([club.ids[0], playerId], [90, 80]);
  await organiser.put(night.pad(), pad).expect(201);
  await organiser.make(`${night.path}/close`, {});

  await organiser.get(`${night.path}/standings`).expect(200);
  await organiser.put(night.pad(), pad).expect(200);
  await organiser.post(`${night.pad()}/void`, { reason: 'A slip' }).expect(409);
  await organiser.post(`${night.path}/prizes`, { name: 'Best hat' }).expect(403);
  await server.admin.post(`${night.path}/helper-codes`, { name: 'Late' }).expect(409);

  await server.admin.make(`${night.path}/reopen`);
  await organiser.post(`${night.path}/prizes`, { name: 'Best hat' }).expect(201);
});

it("loses its name when that player is anonymised, and a namesake's stays", async () => {
  const club = await server.club([{ name: 'Mei Chan', guest: true }, 'Mei Chan Li']);
  const night = await club.tournament();
  const helper = await night.helper('Mei Chan');
  await night.helper('Mei Chan Li');
  await helper.put(night.pad(), totals(club.ids, [90, 80])).expect(201);
  await server.admin.make(`/players/${club.ids[0]}/anonymise`, {});

  expect(await authorsOf(club, night)).toEqual(['Anonymous 1 (helper)', 'Anonymous 1 (helper)']);
  expect(columns(await codesOf(night), 'name')).toEqual([['Anonymous 1'], ['Mei Chan Li']]);
  await helper.post(`${night.pad()}/void`, { reason: 'A slip' }).expect(204);
  expect((await server.admin.get(`${club.path}/log`)).text).not.toMatch(/Mei Chan(?! Li)/);
});

it('links each night in a calendar, where the server is on the internet', async () => {
  const club = await server.club();
  const night = await club.tournament();
  const { text } = await server.admin.get(`${club.path}/calendar.ics`).expect(200);
  expect(text.replaceAll('\r\n ', '')).toContain(`https://balut.example${night.path}`);
});
