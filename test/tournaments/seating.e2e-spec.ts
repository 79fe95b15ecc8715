import { pointersOf } from '../support/client';
import { totals } from '../support/club';
import { useServer } from '../support/server';

const server = useServer();
const sizes = ({ tables }) => tables.map((table) => table.playerIds.length);
const hundreds = (ids) => totals(ids, Array(ids.length).fill(100));

describe('the draw', () => {
  it('seats everyone in every game, the same way for the same seed', async () => {
    const club = await server.club(10);
    const night = await club.tournament({ games: 3 });
    const draw = await server.admin.make(`${night.path}/draw`);
    for (const game of draw.games) {
      expect(sizes(game)).toEqual([4, 3, 3]);
      expect(game.tables.flatMap((table) => table.playerIds).sort()).toEqual(club.ids.toSorted());
    }
    await server.admin.post(`${night.path}/draw`).expect(409);
    const again = (seed) => server.admin.make(`${night.path}/draw`, { seed, fromGame: 1 });
    expect((await again(draw.seed === 1 ? 2 : 1)).games).not.toEqual(draw.games);
    expect((await again(draw.seed)).games).toEqual(draw.games);
  });

  it('leaves played games alone', async () => {
    const club = await server.club(8);
    const night = await club.tournament({ games: 2 });
    const { games } = await server.admin.make(`${night.path}/draw`);
    await server.admin.put(night.pad(1, 1), hundreds(games[0].tables[0].playerIds)).expect(201);
    await server.admin.post(`${night.path}/draw`, { fromGame: 1 }).expect(409);
    await server.admin.delete(`${night.path}/draw`).expect(409);
    const redrawn = await server.admin.make(`${night.path}/draw`, { fromGame: 2 });
    expect(redrawn.games[0]).toEqual(games[0]);
  });

  it('gives a withdrawn player their seat back with no new draw', async () => {
    const club = await server.club(4);
    const night = await club.tournament({ games: 3 });
    await server.admin.make(`${night.path}/draw`);
    const seated = async () => (await server.admin.read(`${night.path}/draw`)).games.flatMap(sizes);
    const entry = `${night.path}/entries/${club.ids[0]}`;

    await server.admin.patch(entry, { lastGame: 1 }).expect(200);
    expect(await seated()).toEqual([4, 3, 3]);
    await server.admin.put(night.pad(2), hundreds(club.ids)).expect(422);
    await server.admin.put(night.pad(2), hundreds(club.ids.slice(1))).expect(201);
    await server.admin.patch(entry, { lastGame: null }).expect(200);
    await server.admin.put(night.pad(3), hundreds(club.ids)).expect(201);
  });
});

describe('a redraw', () => {
  it('keeps a perfect draw perfect when one player leaves and another comes', async () => {
    const club = await server.club(29);
    const night = await club.tournament({ games: 8, entries: club.ids.slice(0, 28) });
    await server.admin.make(`${night.path}/draw`);
    await server.admin.patch(`${night.path}/entries/${club.ids[0]}`, { lastGame: 3 }).expect(200);
    await server.admin.make(`${night.path}/entries`, {
      entries: [{ playerId: club.ids[28], fromGame: 4 }],
    });
    const redraw = () => server.admin.make(`${night.path}/draw`, { fromGame: 4, seed: 9 });
    const { games, repeats } = await redraw();
    expect(repeats).toBe(0);
    expect(games.map((game) => JSON.stringify(game).includes(club.ids[28]))).toEqual([
      ...Array(3).fill(false),
      ...Array(5).fill(true),
    ]);
    expect((await redraw()).games).toEqual(games);
  });

  it('by fixed keeps the tables, but for the one who left', async () => {
    const club = await server.club(12);
    const night = await club.tournament({ games: 2 });
    await server.admin.make(`${night.path}/draw`, { method: 'fixed' });
    await server.admin.patch(`${night.path}/entries/${club.ids[0]}`, { lastGame: 1 }).expect(200);
    const { games } = await server.admin.make(`${night.path}/draw`, {
      method: 'fixed',
      fromGame: 2,
    });
    const [first, second] = games.map(({ tables }) => tables.map(({ playerIds }) => playerIds));
    expect(second).toEqual(first.map((table) => table.filter((id) => id !== club.ids[0])));
  });

  it('by swiss seats one game by the standings, and clears the later ones', async () => {
    const club = await server.club(8);
    const night = await club.tournament({ games: 3 });
    await server.admin
      .put(night.pad(), totals(club.ids, [10, 80, 20, 70, 30, 60, 40, 50]))
      .expect(201);
    await server.admin.make(`${night.path}/draw`, { fromGame: 2 });
    const { games } = await server.admin.make(`${night.path}/draw`, {
      method: 'swiss',
      fromGame: 2,
    });
    expect(games.map(({ game }) => game)).toEqual([2]);
    expect(games[0].tables[0].playerIds).toEqual([1, 3, 5, 7].map((index) => club.ids[index]));
  });
});

it("follows the secretary's wishes, and shows them to nobody else", async () => {
  const club = await server.club(8);
  const [ann, bo] = club.ids;
  const night = await club.tournament({ games: 5 });
  const entry = `${night.path}/entries/${ann}`;
  await server.admin.patch(entry, { keepsTable: 3, apartFrom: [bo] }).expect(200);
  await server.admin.post(`${night.path}/draw`).expect(409);
  await server.admin.patch(entry, { keepsTable: 2 }).expect(200);

  const { games } = await server.admin.make(`${night.path}/draw`);
  for (const { tables } of games) {
    expect([tables[0].playerIds.includes(bo), tables[1].playerIds.includes(ann)]).toEqual([
      true,
      true,
    ]);
  }
  const member = await club.join('member');
  expect(JSON.stringify(await member.read(`${night.path}/entries`))).not.toMatch(/apart|keeps/);
});

describe('seating by hand', () => {
  const seat = (night, ...tables) =>
    server.admin.put(`${night.path}/games/1/seating`, {
      tables: tables.map((playerIds, index) => ({ table: index + 1, playerIds })),
    });

  it('gives each entrant one seat at most', async () => {
    const club = await server.club(3);
    const [ann, bo, outsider] = club.ids;
    const night = await club.tournament({ entries: [ann, bo] });
    const refusal = await seat(night, [ann, bo], [outsider, ann]).expect(422);
    expect(pointersOf(refusal)).toEqual(['/tables/1/playerIds/0', '/tables/1/playerIds/1']);
  });

  it('moves a latecomer who was marked absent to another table', async () => {
    const club = await server.club(3);
    const [ann, late, cy] = club.ids;
    const night = await club.tournament();
    await seat(night, [ann, late], [cy]).expect(200);
    await server.admin.make(`${night.pad(1, 1)}/start`, { playerIds: [ann] });
    await seat(night, [ann], [cy, late]).expect(200);
    await server.admin.put(night.pad(1, 2), hundreds([cy, late])).expect(201);
    expect((await server.admin.read(night.pad(1, 1))).cards).toHaveLength(1);
  });

  it('changes any table but one with a pad', async () => {
    const club = await server.club(5);
    const [ann, bo, cy, dee, eve] = club.ids;
    const night = await club.tournament();
    await server.admin.put(night.pad(1, 1), hundreds([ann, bo])).expect(201);
    await seat(night, [ann, cy], [bo, dee]).expect(409);
    await seat(night, [bo, ann], [cy, dee]).expect(200);
    await seat(night, [ann, bo, eve], [cy, dee]).expect(409);
    await seat(night, [ann, bo], [cy, dee, eve]).expect(200);
    expect(sizes(await server.admin.read(`${night.path}/games/1/seating`))).toEqual([2, 3]);
  });
});
