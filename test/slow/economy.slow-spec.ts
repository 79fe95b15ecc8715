import { setTimeout as sleep } from 'node:timers/promises';
import { chunk, range, sumBy } from 'es-toolkit';
import { Database } from '../../src/platform/database/database';
import { totals } from '../support/club';
import { giveCrest } from '../support/crests';
import { fillPath, fullClub, routesOf } from '../support/full-club';
import { csv } from '../support/importing';
import { onPostgres } from '../support/own-postgres';
import { useServer } from '../support/server';

// The server's own copy, which an import here would not give.
const { Client } = requireOnce('pg');
const server = useServer();

/** Both databases are reached through `pg`, so its calls are the statements. */
async function statementsFor(request) {
  const query = jest.spyOn(Client.prototype, 'query');
  const { ok, status, body } = await request;
  const count = query.mock.calls.length;
  query.mockRestore();
  // A refusal, or an answer of empty lists, would cost the same at any size.
  const lists = Object.values(body).filter(Array.isArray);
  const isListing = request.method === 'GET' && !body.id && lists.length > 0;
  const isEmpty = isListing && lists.flat().length === 0;
  expect({ url: request.url, ok, isEmpty }).toEqual({ url: request.url, ok: true, isEmpty: false });
  return { status, count };
}

/** Adds `size` rows to each list that playing leaves short or empty. Gives the caller's account. */
async function fillLists(club, night, player, size) {
  const { admin } = server;
  const me = await admin.read('/accounts/me');
  await admin.patch(`/players/${player.id}`, { accountId: me.id }).expect(200);
  await admin.make(`${club.path}/view-link`);
  await giveCrest(admin, club);
  await club.tournament({ date: (await admin.read(club.path)).today });
  const schedule = { name: 'Weekly', ruleSet: 'stc', games: 1, startsOn: '2026-10-01' };
  const rrule = `FREQ=WEEKLY;COUNT=${size}`;
  await admin.make(`/seasons/${club.parameters.seasonId}/schedule`, { ...schedule, rrule });
  const tied = (await night.standings()).filter(({ score }) => score === 90);
  await admin.make(`${night.path}/throw-offs`, { playerIds: tied.map((row) => row.playerId) });
  const apartFrom = club.ids.filter((id) => id !== player.id);
  await admin.patch(`${night.path}/entries/${player.id}`, { apartFrom }).expect(200);
  await admin.make(`${night.path}/sign-up-link`);
  for (const { playerId } of await night.standings())
    await admin.put(`${night.path}/cash/payments/${playerId}`, {}).expect(200);
  await admin.put(`${night.path}/sign-ups/${player.id}`).expect(200);
  for (const index of range(size)) {
    const guests = `${night.path}/sign-ups/guests`;
    const guest = await admin.make(guests, { name: `Guest ${index}`, guestOf: player.id });
    if (index % 2) await admin.delete(`${guests}/${guest.id}`).expect(204);
    const prize = { name: `Prize ${index}`, playerIds: [player.id] };
    await admin.make(`${night.path}/prizes`, prize);
    const bonus = { playerId: player.id, amount: 1, reason: `Bonus ${index}` };
    await admin.make(`${night.path}/adjustments`, bonus);
    const rules = { name: `${player.name} rules ${index}`, basedOn: 'stc' };
    await admin.make(`${club.path}/rule-sets`, rules);
    await admin.make(`${club.path}/invitations`, { role: 'member' });
    await club.join('member');
    await night.helper(`Helper ${index}`);
    await club.night.link(index + 1);
  }
  await server.sql("UPDATE credentials SET address = 'http://earlier.test' WHERE kind = 'table'");
  return me.id;
}

async function countsFor(size) {
  const { admin } = server;
  const club = await fullClub(admin, await server.club(2, { visibility: 'public' }));
  const counts = {};
  const names = range(4 * size).map(
    (index) => `Player ${String.fromCharCode(97 + index)} of ${size}`,
  );
  // High enough for the Wall of Honour.
  const rows = range(1, size + 1).flatMap((day) =>
    names.map((name) => `2026-01-0${day},${name},165`),
  );
  const file = csv('Date,Player,Game 1', ...rows);
  counts.import = await statementsFor(admin.post(`${club.path}/imports/results?ruleSet=stc`, file));

  const { items: players } = await admin.read(`${club.path}/players`);
  const ids = players.map(({ id }) => id);
  const night = await club.tournament({ entries: [ids[0]], games: size + 1 });
  const entries = ids.slice(1).map((playerId) => ({ playerId }));
  counts.entries = await statementsFor(admin.post(`${night.path}/entries`, { entries }));
  const signUps = [...entries, ...names.map((name) => ({ name }))];
  counts.signUps = await statementsFor(admin.post(`${night.path}/sign-ups`, { signUps }));
  counts.draw = await statementsFor(admin.post(`${night.path}/draw`, { seed: 1 }));
  for (const { table, playerIds } of (await admin.read(`${night.path}/games/1/seating`)).tables) {
    const scores = playerIds.map((_, seat) => 90 + seat);
    counts.pad = await statementsFor(admin.put(night.pad(1, table), totals(playerIds, scores)));
  }
  const accountId = await fillLists(club, night, players.at(-1), size);
  counts.print = await statementsFor(admin.post(`${night.path}/pads.pdf`));
  counts.close = await statementsFor(admin.post(`${night.path}/close`, { force: true }));

  const { routes } = await routesOf(server.url);
  const parameters = {
    ...club.parameters,
    accountId,
    tournamentId: night.id,
    playerId: ids.at(-1),
    rivalId: ids.at(-2),
  };
  // A backup and a site are read in many short transactions on purpose, and a stream has no end.
  const reads = routes.filter(({ name }) => /^GET (?!\/backup$|.*site\.zip$|.*events$)/.test(name));
  for (const { name, path } of reads)
    counts[name] = await statementsFor(admin.get(fillPath(path, parameters)));
  return counts;
}

it('asks the database no more often for many rows than for few', async () => {
  // A lone tournament is read with no statement to size its batch.
  const few = await countsFor(2);
  expect(Object.keys(few).length).toBeGreaterThan(50);
  expect(few.pad.status).toBe(201);
  expect(few.pad.count).toBeGreaterThan(0);
  expect(few.pad.count).toBeLessThanOrEqual(10);
  expect(await countsFor(6)).toEqual(few);
});

/** How many rows the busiest node of a plan has looked at. */
function mostRowsIn({ Plans = [], ...node }) {
  const rows = ['Actual Rows', 'Rows Removed by Filter', 'Rows Removed by Join Filter'];
  const own = sumBy(rows, (name) => node[name] ?? 0) * node['Actual Loops'];
  return Math.max(own, ...Plans.map(mostRowsIn));
}

it("reads a table's players for a pad, and not the whole room", async () => {
  const { admin } = server;
  const club = await server.club();
  const names = range(400).map((index) => `Player ${index}`);
  await admin.make(`${club.path}/imports/players`, csv('Name', ...names));
  const { items } = await admin.read(`${club.path}/players?limit=500`);
  const night = await club.tournament({ entries: items.map(({ id }) => id), games: 8 });
  const { games } = await admin.make(`${night.path}/draw`, { seed: 1 });

  const query = jest.spyOn(Client.prototype, 'query');
  await admin.put(night.pad(), totals(games[0].tables[0].playerIds, [90, 91, 92, 93])).expect(201);
  const sent = query.mock.calls.map(([statement]) => statement);
  query.mockRestore();

  const { text, values } = sent.find(({ text }) => text?.includes('AS "isTurnKnown"'));
  const [explained] = await server.sql(`EXPLAIN (ANALYZE, FORMAT JSON) ${text}`, values);
  expect(mostRowsIn(explained['QUERY PLAN'][0].Plan)).toBeLessThan(names.length / 4);
});

it('compresses a large answer, for a client that accepts it', async () => {
  const club = await server.club(60);
  const night = await club.tournament();
  for (const [index, ids] of chunk(club.ids, 4).entries())
    await server.admin.put(night.pad(1, index + 1), totals(ids, [90, 91, 92, 93])).expect(201);
  for (const path of [`${night.path}/standings`, `${night.path}/entries`]) {
    const plain = await server.admin.get(path).set('Accept-Encoding', 'identity, gzip;q=0');
    const packed = await server.admin.get(path).set('Accept-Encoding', 'gzip');
    expect([plain.status, packed.status]).toEqual([200, 200]);
    expect(plain.headers['content-encoding']).toBeUndefined();
    expect(packed.headers).toMatchObject({ 'content-encoding': 'gzip', vary: 'accept-encoding' });
    expect(packed.body).toEqual(plain.body);
  }
});

onPostgres('a club whose writes are held up', () => {
  it('holds up no other club', async () => {
    const [busy, other] = [await server.club(), await server.club()];
    const enrol = (club, name) => server.admin.make(`${club.path}/players`, { name });
    let waiting;
    await server.app.get(Database).transaction(async (db) => {
      await db.query('SELECT FROM clubs WHERE slug = $1 FOR UPDATE', [busy.slug]);
      waiting = Promise.all(range(30).map((index) => enrol(busy, `Player ${index}`)));
      await sleep(500);
      expect(await enrol(other, 'Ann')).toMatchObject({ name: 'Ann' });
    });
    expect(await waiting).toHaveLength(30);
  });
});
