import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { EventStream } from '../../src/platform/http/event-stream';
import { columns, totals, tournamentAt } from '../support/club';
import { useServer } from '../support/server';
import { watch } from '../support/watch';

const server = useServer();

async function aNight(clubFields = {}) {
  const club = await server.club(2, clubFields);
  return { club, night: await club.tournament({ games: 3 }) };
}

it('tells a watcher of each change to its own tournament, and whether the standings changed', async () => {
  const { club, night } = await aNight();
  const other = await club.tournament();
  const watcher = await watch(server.admin, night);
  await server.admin.put(other.pad(), totals(club.ids, [90])).expect(201);
  await server.admin.make(`${night.pad(1, 2)}/start`, { playerIds: club.ids });
  await server.admin.put(night.pad(2), totals(club.ids, [90])).expect(201);
  await server.admin.patch(`/players/${club.ids[0]}`, { name: 'Renamed' }).expect(200);
  expect(
    columns(await watcher.first(3), 'action', 'game', 'table', 'revision', 'standings'),
  ).toEqual([
    ['pad.started', 1, 2, 1, false],
    ['pad.submitted', 2, 1, 1, true],
    ['player.edited', null, null, null, true],
  ]);
});

it("tells a watcher when its night is changed with the rest of a season's schedule", async () => {
  const club = await server.club(1);
  const { path } = await club.season();
  const monthly = { name: 'Club night', ruleSet: 'stc', games: 1, rrule: 'FREQ=MONTHLY;BYDAY=1TH' };
  const { items } = await server.admin.make(`${path}/schedule`, monthly);
  const watcher = await watch(server.admin, tournamentAt(server.admin, items.at(-1).id));
  await server.admin.patch(`${path}/schedule?name=Club%20night`, { ruleSet: 'ibf' }).expect(200);
  await server.admin.patch(`/players/${club.ids[0]}`, { name: 'Renamed' }).expect(200);
  expect(await watcher.first(1)).toMatchObject([{ action: 'season.rescheduled' }]);
});

it('lets a watcher catch up after a break, or tells it to read everything again', async () => {
  const { club, night } = await aNight();
  const before = await watch(server.admin, night);
  await server.admin.put(night.pad(1), totals(club.ids, [90])).expect(201);
  const [{ id }] = await before.first(1);
  before.close();
  for (const game of [2, 3])
    await server.admin.put(night.pad(game), totals(club.ids, [90])).expect(201);

  const after = await watch(server.admin, night, id);
  expect(columns(await after.first(2), 'game')).toEqual([[2], [3]]);
  await server.sql('UPDATE clubs SET version = version + 5000 WHERE slug = $1', [club.slug]);
  expect(await (await watch(server.admin, night, id)).first(1)).toMatchObject([
    { action: 'resync' },
  ]);
});

it('ends a stream when whatever let it in ends, and no other stream', async () => {
  const { club, night } = await aNight({ visibility: 'public' });
  const [leaver, signer] = [await club.join('member'), await club.join('member')];
  const bystander = await watch(server.admin, night);
  const endings = [
    [server.anyone, () => server.admin.patch(club.path, { visibility: 'members' })],
    [await night.link(), () => night.link()],
    [signer, () => signer.delete('/sessions/current')],
    [leaver, () => server.admin.delete(`${club.path}/members/${leaver.id}`)],
  ];
  for (const [client, revoke] of endings) {
    const watcher = await watch(client, night);
    expect(watcher.status).toBe(200);
    await revoke();
    await watcher.ended;
  }
  await server.admin.put(night.pad(), totals(club.ids, [90])).expect(201);
  await bystander.hears('pad.submitted');
  await server.admin.delete(`${night.path}?force=true`).expect(204);
  await bystander.ended;
});

describe('a stream', () => {
  const HEARTBEAT_MS = 200;
  const quick = useServer({}, { heartbeatMs: HEARTBEAT_MS });

  it('has a heartbeat, at which an expired credential is disconnected', async () => {
    const club = await quick.club(2);
    const night = await club.tournament();
    const member = await club.join('member');
    const [lasting, expiring] = [await watch(quick.admin, night), await watch(member, night)];
    await quick.sql(`UPDATE credentials SET expires_at = now() + '1 s' WHERE account_id = $1`, [
      member.id,
    ]);
    await Promise.all([lasting.hears(': heartbeat'), expiring.ended]);
  });
});

it('tells nothing more to a watcher whose credential has expired', async () => {
  const { club, night } = await aNight();
  const member = await club.join('member');
  await server.sql(`UPDATE credentials SET expires_at = now() + '1 s' WHERE account_id = $1`, [
    member.id,
  ]);
  const watcher = await watch(member, night);
  expect(watcher.status).toBe(200);
  await sleep(1100);
  await server.admin.put(night.pad(), totals(club.ids, [90])).expect(201);
  await watcher.ended;
  expect(watcher.events()).toEqual([]);
});

it('drops a client that does not read', async () => {
  const bare = createServer().listen(0, '127.0.0.1');
  await once(bare, 'listening');
  const client = get(`http://127.0.0.1:${bare.address().port}`, (response) => response.pause());
  const [, response] = await once(bare, 'request');
  const stream = new EventStream(response);
  let isDropped = false;
  stream.onClose(() => (isDropped = true));
  for (let sent = 0; sent < 2000 && !isDropped; sent++) {
    stream.send('x'.repeat(50_000));
    await setImmediate();
  }
  expect(isDropped).toBe(true);
  client.destroy();
  bare.close();
});
