import { totals } from '../support/club';
import { useServer } from '../support/server';

const server = useServer();
const hundreds = (ids) => totals(ids, Array(ids.length).fill(100));

async function drawnNight(players = 8, asked = {}, more = {}) {
  const club = await server.club(players);
  const night = await club.tournament({ games: 3, ...more });
  const { games } = await server.admin.make(`${night.path}/draw`, asked);
  return {
    ...night,
    club,
    games,
    at: (game, table) => games[game - 1].tables[table - 1].playerIds,
    read: (path) => server.admin.read(`${night.path}/${path}`),
    seat: (game, tables, extra = {}) =>
      server.admin.put(`${night.path}/games/${game}/seating`, {
        tables: tables.map((playerIds, index) => ({ table: index + 1, playerIds })),
        ...extra,
      }),
  };
}

async function beginPlay(night, game, table) {
  const playerIds = night.at(game, table);
  await server.admin.make(`${night.pad(game, table)}/start`, { playerIds });
  const turn = { playerId: playerIds[0], row: 'fours', score: 12 };
  await server.admin.put(`${night.pad(game, table)}/turns/first`, turn).expect(201);
}

it('has the later games of a Swiss night wait for their draw, with no players', async () => {
  const night = await drawnNight(8, { method: 'swiss' });
  await server.admin.put(night.pad(1, 1), hundreds(night.at(1, 1))).expect(201);
  const { games } = await night.read('tables/1');
  expect(games.map(({ awaitsDraw }) => awaitsDraw)).toEqual([false, true, true]);
  expect(games.map(({ seatedIds }) => seatedIds)).toEqual([night.at(1, 1), [], []]);
  expect(games[1].playerIds).toEqual([]);
  expect((await night.read('progress')).games[1]).toMatchObject({ awaitsDraw: true, tables: [] });
  expect((await night.read('draw')).method).toBe('swiss');
});

it('rotates where no method is given, whatever the last draw was', async () => {
  const night = await drawnNight(8, { method: 'swiss' });
  const { method, games } = await server.admin.make(`${night.path}/draw`, { fromGame: 1 });
  expect([method, games.length]).toEqual(['rotate', 3]);
});

describe('a pad with no turn', () => {
  const entry = (night) => `${night.path}/entries/${night.at(1, 1)[0]}`;
  const acts = {
    'a draw': (night) => server.admin.post(`${night.path}/draw`, { fromGame: 1 }),
    'clearing the draw': (night) => server.admin.delete(`${night.path}/draw`),
    'seating by hand': (night) => night.seat(1, [night.at(1, 2), night.at(1, 1)]),
    'removing an entrant': (night) => server.admin.delete(entry(night)),
    'a withdrawal': (night) => server.admin.patch(entry(night), { lastGame: 0 }),
    'other rules': (night) => server.admin.patch(night.path, { ruleSet: 'ibf' }),
  };

  it.each(Object.keys(acts))('gives way to %s, which one turn stops', async (name) => {
    const [idle, played] = [await drawnNight(), await drawnNight()];
    await server.admin.make(`${idle.pad(1, 1)}/start`, { playerIds: idle.at(1, 1) });
    expect((await idle.read('progress')).games[0].hasBegun).toBe(false);
    expect((await acts[name](idle)).ok).toBe(true);
    await server.admin.get(idle.pad(1, 1)).expect(404);

    await beginPlay(played, 1, 1);
    expect((await played.read('progress')).games[0].hasBegun).toBe(true);
    await acts[name](played).expect(409);
  });
});

describe('undoing a draw', () => {
  const undo = (night) => server.admin.post(`${night.path}/draw/undo`);

  it('brings back the seats and the method, and can itself be undone', async () => {
    const night = await drawnNight(8, { method: 'fixed' });
    const swiss = await server.admin.make(`${night.path}/draw`, { method: 'swiss', fromGame: 2 });
    expect(swiss.undoesFromGame).toBe(2);
    const { body } = await undo(night).expect(200);
    expect([body.method, body.games]).toEqual(['fixed', night.games]);
    expect((await undo(night).expect(200)).body.games).toEqual(swiss.games);
  });

  it('leaves out one who was removed, and never reseats a game that has begun', async () => {
    const night = await drawnNight();
    await server.admin.delete(`${night.path}/draw`).expect(204);
    await server.admin.delete(`${night.path}/entries/${night.at(1, 2)[0]}`).expect(204);
    const { body } = await undo(night).expect(200);
    expect(body.games[0].tables[1].playerIds).toEqual(night.at(1, 2).slice(1));
    await beginPlay(night, 1, 1);
    await undo(night).expect(409);
  });
});

it('calls the room to a game that has seats', async () => {
  const night = await drawnNight();
  const call = (game) => server.admin.put(`${night.path}/called-game`, { game });
  const called = async () => (await night.read('progress')).games.map(({ isCalled }) => isCalled);
  await call(2).expect(200);
  expect(await called()).toEqual([false, true, false]);
  await call(4).expect(409);
  await call(null).expect(200);
  expect(await called()).toEqual([false, false, false]);
});

it('takes no seating from a desk that has not seen the last change', async () => {
  const night = await drawnNight();
  const [first, second] = [night.at(1, 1), night.at(1, 2)];
  const seen = night.games[0].tables;
  await night.seat(1, [second, first], { seen }).expect(200);
  // A retry overwrites nothing.
  await night.seat(1, [second, first], { seen }).expect(200);
  const { body } = await night.seat(1, [first.toReversed(), second], { seen }).expect(409);
  expect(body.code).toBe('seating-changed');
  expect((await night.read('games/1/seating')).tables[0].playerIds).toEqual(second);
});

it('seats a latecomer at a table that is playing, but not at one that has finished', async () => {
  const night = await drawnNight(6);
  const [first, second] = [night.at(1, 1), night.at(1, 2)];
  await beginPlay(night, 1, 1);
  await server.admin.put(night.pad(1, 2), hundreds(second)).expect(201);
  const { playerId } = await server.admin.make(`${night.path}/entries/newcomer`, {
    name: 'Zed',
    fromGame: 2,
  });
  const fromGame = async () => (await night.read(`entries/${playerId}`)).fromGame;

  await night.seat(1, [[...first, playerId], second]).expect(422);
  await night.seat(1, [first, [...second, playerId]], { admitLatecomers: true }).expect(409);
  expect(await fromGame()).toBe(2);
  await night.seat(1, [[...first, playerId], second], { admitLatecomers: true }).expect(200);
  expect(await fromGame()).toBe(1);
  expect((await night.read('tables/1')).games[0].seatedIds).toEqual([...first, playerId]);
});
