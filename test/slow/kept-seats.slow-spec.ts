import { totals } from '../support/club';
import { useServer } from '../support/server';

const server = useServer();

const enter = (night, entry) => server.admin.make(`${night.path}/entries`, { entries: [entry] });
const remove = (night, id) => server.admin.delete(`${night.path}/entries/${id}`).expect(204);
const seats = async (night) => (await server.admin.read(`${night.path}/draw`)).games;

describe('a removed entry', () => {
  it('comes back with its team, wishes and seats, in whatever order', async () => {
    const club = await server.club(5);
    const [ann, bo, cy] = club.ids;
    const night = await club.tournament({ games: 3 });
    const terms = { team: 'Red', club: 'Oslo', guest: true, keepsTable: 1, apartFrom: [cy] };
    await server.admin.patch(`${night.path}/entries/${ann}`, { ...terms, lastGame: 2 }).expect(200);
    const { games } = await server.admin.make(`${night.path}/draw`);
    const entries = await server.admin.read(`${night.path}/entries`);

    for (const id of [ann, bo]) await remove(night, id);
    for (const playerId of [ann, bo]) await enter(night, { playerId });
    expect(await server.admin.read(`${night.path}/entries`)).toEqual(entries);
    expect(await seats(night)).toEqual(games);
  });

  it('gives way to what is asked for, and to a seat that was filled meanwhile', async () => {
    const club = await server.club(5);
    const [ann, ...others] = club.ids;
    const night = await club.tournament({
      entries: [{ playerId: ann, team: 'Red' }, ...others.slice(1)],
    });
    await server.admin.make(`${night.path}/draw`);
    await remove(night, ann);
    await enter(night, { playerId: others[0] });
    const { games } = await server.admin.make(`${night.path}/draw`, { fromGame: 1 });
    expect((await enter(night, { playerId: ann, team: null })).items[0].team).toBeNull();
    expect(await seats(night)).toEqual(games);
  });

  it('rejoins the game under way, unless their table has finished it', async () => {
    const club = await server.club(8);
    const night = await club.tournament({ games: 2 });
    const { games } = await server.admin.make(`${night.path}/draw`);
    const [[gone, ...played], [slipped]] = games[0].tables.map(({ playerIds }) => playerIds);
    for (const id of [gone, slipped]) await remove(night, id);
    await server.admin.put(night.pad(1, 1), totals(played, [90, 80, 70])).expect(201);

    const fromGameOf = async (playerId) =>
      (await enter(night, { playerId, nextGame: 2 })).items[0].fromGame;
    expect([await fromGameOf(gone), await fromGameOf(slipped)]).toEqual([2, 1]);
    const [first, second] = await seats(night);
    expect([first.tables[1], second]).toEqual([games[0].tables[1], games[1]]);
  });
});

describe('the seats of those who were removed', () => {
  async function drawnNight(players, method = 'rotate') {
    const club = await server.club(players);
    const night = await club.tournament({ games: 3 });
    const { games } = await server.admin.make(`${night.path}/draw`, { method });
    const seatByHand = (...tables) =>
      server.admin
        .put(`${night.path}/games/1/seating`, {
          tables: tables.map((playerIds, index) => ({ table: index + 1, playerIds })),
        })
        .expect(200);
    return {
      ...night,
      club,
      games,
      tables: games[0].tables.map(({ playerIds }) => playerIds),
      seatByHand,
      async untick(ids) {
        for (const id of ids) await remove(night, id);
      },
      async tick(ids, more = {}) {
        for (const playerId of ids) await enter(night, { playerId, ...more });
      },
    };
  }

  it.each([
    ['rotate', 0],
    ['rotate', 2],
    ['fixed', 2],
    ['swiss', 1],
  ])('come back to a table that they all left (%s, index %i)', async (method, index) => {
    const night = await drawnNight(11, method);
    const ids = night.tables[index];
    for (const order of [ids, ids.toReversed(), [...ids.slice(1), ids[0]]]) {
      await night.untick(ids);
      await night.tick(order);
      expect(await seats(night)).toEqual(night.games);
    }
  });

  it.each([5, 9])('come back when all %i left, in one request too', async (players) => {
    const night = await drawnNight(players);
    await night.untick(night.club.ids);
    expect(await seats(night)).toEqual([]);
    const entries = night.club.ids.toReversed().map((playerId) => ({ playerId }));
    await server.admin.make(`${night.path}/entries`, { entries });
    expect(await seats(night)).toEqual(night.games);
  });

  it('come back in the game under way, though another table has finished it', async () => {
    const night = await drawnNight(12);
    const [first, second, last] = night.tables;
    await night.untick(last);
    await night.seatByHand(first.toReversed(), second);
    await server.admin.put(night.pad(1, 1), totals(first, [90, 80, 70, 60])).expect(201);
    await night.tick(last, { nextGame: 2 });
    const [now, ...later] = await seats(night);
    expect([now.tables[2].playerIds, later]).toEqual([last, night.games.slice(1)]);
  });

  it('do not reopen a game that every table has finished', async () => {
    const night = await drawnNight(8);
    const [first, last] = night.tables;
    await night.untick(last);
    await server.admin.put(night.pad(1, 1), totals(first, [90, 80, 70, 60])).expect(201);
    await night.tick(last, { nextGame: 2 });
    expect(await seats(night)).toEqual([
      { game: 1, tables: [night.games[0].tables[0]] },
      ...night.games.slice(1),
    ]);
    expect((await server.admin.read(`${night.path}/entries/${last[0]}`)).fromGame).toBe(2);
  });

  it('go with a game whose seats are all cleared by hand', async () => {
    const night = await drawnNight(8);
    await night.untick(night.tables[1]);
    await night.seatByHand();
    await night.tick(night.tables[1]);
    expect(await seats(night)).toEqual(night.games.slice(1));
  });

  it('fill only the chairs that are free, through a draw and its undoing', async () => {
    const night = await drawnNight(8);
    const [first, last] = night.tables;
    await night.untick(last);
    const newcomers = [];
    for (const name of ['Xi', 'Yan', 'Zed']) {
      newcomers.push(
        (await server.admin.make(`${night.path}/entries/newcomer`, { name })).playerId,
      );
    }
    await night.seatByHand(first, newcomers);
    await server.admin.make(`${night.path}/draw`, { fromGame: 1 });
    await server.admin.make(`${night.path}/draw/undo`);
    await night.tick(last);
    expect((await seats(night))[0].tables[1].playerIds.sort()).toEqual(
      [...newcomers, last[0]].sort(),
    );
  });

  it('go with a table that is broken up by hand', async () => {
    const night = await drawnNight(6);
    const [first, [gone, ...others]] = night.tables;
    await night.untick([gone]);
    await night.seatByHand([...first, ...others]);
    await night.tick([gone]);
    const [now, ...later] = await seats(night);
    expect([now.tables.length, later]).toEqual([1, night.games.slice(1)]);
  });

  it('make no draw of a game that was played without one', async () => {
    const night = await drawnNight(3);
    await night.untick(night.club.ids);
    const { playerId } = await server.admin.make(`${night.path}/entries/newcomer`, { name: 'Zed' });
    await server.admin.put(night.pad(1, 2), totals([playerId], [90])).expect(201);
    await night.tick([night.club.ids[0]]);
    expect((await seats(night)).map(({ game }) => game)).toEqual([2, 3]);
  });

  describe.each([
    ['drawn again', (path) => server.admin.make(`${path}/draw`, { fromGame: 1 })],
    [
      'drawn by Swiss',
      (path) => server.admin.make(`${path}/draw`, { fromGame: 1, method: 'swiss' }),
    ],
    ['cleared', (path) => server.admin.delete(`${path}/draw`).expect(204)],
  ])('of a night that is %s', (_, replace) => {
    it.each(['before', 'after'])('are gone until the undo, with a tick %s it', async (when) => {
      const night = await drawnNight(10);
      const [early, ...rest] = night.tables[2];
      await night.untick([early, ...rest]);
      await replace(night.path);
      const replaced = await seats(night);
      await night.tick(when === 'before' ? [early] : []);
      expect(await seats(night)).toEqual(replaced);

      await server.admin.make(`${night.path}/draw/undo`);
      await night.tick([...rest, early]);
      expect(await seats(night)).toEqual(night.games);
    });
  });

  it('are those of the earlier draw, once the later one is undone', async () => {
    const night = await drawnNight(12);
    await server.admin.make(`${night.path}/draw`, { fromGame: 1, method: 'fixed' });
    await night.untick(night.tables[0]);
    await server.admin.make(`${night.path}/draw/undo`);
    await night.tick(night.tables[0]);
    expect(await seats(night)).toEqual(night.games);
  });

  it('stay with whoever took them, through a draw and its undoing', async () => {
    const night = await drawnNight(4);
    const [[gone, ...others]] = night.tables;
    await night.untick([gone]);
    const { playerId } = await server.admin.make(`${night.path}/entries/newcomer`, { name: 'Zed' });
    await night.seatByHand([...others, playerId]);
    await server.admin.make(`${night.path}/draw`, { fromGame: 1 });
    await server.admin.make(`${night.path}/draw/undo`);
    await night.tick([gone]);
    expect((await seats(night))[0].tables[0].playerIds).toEqual([...others, playerId]);
  });
});
