import { columns, stcBoxes, totals } from '../support/club';
import { useServer } from '../support/server';

const server = useServer();
const NAMES = ['Ann', 'Bo', 'Cy', 'Dee'];

describe('a throw-off', () => {
  const throwOff = (night, body) => server.admin.post(`${night.path}/throw-offs`, body);
  const voidPad = async (pad) => {
    const { etag } = (await server.admin.get(pad)).headers;
    await server.admin.post(`${pad}/void`, { reason: 'A slip' }).set('if-match', etag).expect(204);
  };
  const ranks = async (night) => columns(await night.standings(), 'rank', 'name').join(' ');

  it('names all those on one result, and lapses while another has joined them', async () => {
    const club = await server.club(NAMES);
    const [ann, bo, cy] = club.ids;
    const night = await club.tournament();
    await server.admin.put(night.pad(), totals(club.ids, [120, 120, 99])).expect(201);
    for (const playerIds of [
      [bo, cy],
      [bo, ann, cy],
      [bo, bo],
    ])
      await throwOff(night, { playerIds }).expect(409);
    await throwOff(night, { playerIds: [ann, bo] }).expect(201);
    await throwOff(night, { playerIds: [bo, ann] }).expect(201);
    expect(await ranks(night)).toBe('1,Bo 2,Ann 3,Cy');

    await server.admin.put(night.pad(1, 2), totals([club.ids[3]], [120])).expect(201);
    expect(await ranks(night)).toBe('1,Ann 1,Bo 1,Dee 4,Cy');
    expect((await server.admin.read(`${night.path}/throw-offs`)).items).toEqual([]);
    await voidPad(night.pad(1, 2));
    expect(await ranks(night)).toBe('1,Bo 2,Ann 3,Cy');
  });

  it('holds again when a voided pad is retyped, but settles no other tie', async () => {
    const club = await server.club(['Ann', 'Bo']);
    const night = await club.tournament({ games: 2 });
    let typings = 0;
    const type = (game, ...scores) =>
      server.admin
        .put(night.pad(game), { ...totals(club.ids, scores), reason: `Typing ${++typings}` })
        .expect(201);
    await type(1, 120, 120);
    const { body } = await throwOff(night, { playerIds: club.ids.toReversed() }).expect(201);
    await voidPad(night.pad(1));
    await type(1, 120, 120);
    expect(await ranks(night)).toBe('1,Bo 2,Ann');

    await type(2, 90, 90);
    expect(await ranks(night)).toBe('1,Ann 1,Bo');
    await voidPad(night.pad(2));
    await server.admin.delete(`${night.path}/throw-offs/${body.id}`).expect(204);
    await voidPad(night.pad(1));
    await type(1, 120, 120);
    expect(await ranks(night)).toBe('1,Ann 1,Bo');
  });

  it("settles the Shield's placings, even with a guest in it", async () => {
    const club = await server.club(['Ann', 'Bo', { name: 'Guest', guest: true }]);
    const season = await club.season({ method: 'placings', placingPoints: [10, 6] });
    const night = await club.played([[100], [100], [100]], { seasonId: season.id });
    await throwOff(night, { playerIds: club.ids.toReversed() }).expect(201);
    expect(columns((await season.shield()).standings, 'name', 'value')).toEqual([
      ['Bo', 10],
      ['Ann', 6],
    ]);
  });

  it('settles teams, named in any case, but not while their size changes the result', async () => {
    const club = await server.club(NAMES);
    const entries = club.ids.map((playerId, index) => ({
      playerId,
      team: index < 2 ? 'Red' : 'Blue',
    }));
    const night = await club.played([[110], [90], [100], [100]], { entries });
    const teams = async () =>
      columns((await server.admin.read(`${night.path}/standings`)).teams, 'rank', 'team');
    await throwOff(night, { teams: ['red', 'BLUE'] }).expect(201);
    expect(await teams()).toEqual([
      [1, 'Red'],
      [2, 'Blue'],
    ]);
    await server.admin.patch(night.path, { teamSize: 1 }).expect(200);
    expect((await server.admin.read(`${night.path}/throw-offs`)).items).toEqual([]);
    await server.admin.patch(night.path, { teamSize: null }).expect(200);
    expect(await teams()).toEqual([
      [1, 'Red'],
      [2, 'Blue'],
    ]);
  });
});

it("lists a night's prizes, with ties shared and the secretary's own", async () => {
  const club = await server.club(NAMES);
  const [ann, bo, cy, dee] = club.ids;
  const entries = club.ids.map((playerId, index) => ({
    playerId,
    team: index % 2 ? 'Odd' : 'Even',
  }));
  const night = await club.tournament({ games: 2, entries });
  const first = [
    { playerId: ann, boxes: stcBoxes({ balut: [30] }) },
    ...totals([bo, cy, dee], [59, 90, 20]).cards,
  ];
  await server.admin.put(night.pad(1), { cards: first }).expect(201);
  await server.admin.put(night.pad(2), totals(club.ids, [59, 141, 80])).expect(201);
  const { id } = await server.admin.make(`${night.path}/prizes`, {
    name: 'First Balut in one throw',
  });
  await server.admin.patch(`${night.path}/prizes/${id}`, { playerIds: [ann] }).expect(200);

  const list = async () =>
    (await server.admin.read(`${night.path}/prizes`)).prizes.map(
      ({ name, figure, players, teams }) =>
        [name, figure, ...players.map((player) => player.name), ...teams].join(' '),
    );
  expect(await list()).toEqual([
    'Winner 200 Ann Bo',
    'Highest game 141 Ann Bo',
    'Lowest total 170 Cy',
    'Winning team 370 Even',
    'First Balut in one throw  Ann',
  ]);
  await server.admin.delete(`${night.path}/prizes/${id}`).expect(204);
  expect(await list()).toHaveLength(4);
});

it('renames a spot prize whose winner is no longer entered, but gives none to such a player', async () => {
  const club = await server.club(NAMES);
  const [ann, bo] = club.ids;
  const night = await club.tournament();
  const { id } = await server.admin.make(`${night.path}/prizes`, {
    name: 'Rafle',
    playerIds: [ann],
  });
  for (const gone of [ann, bo])
    await server.admin.delete(`${night.path}/entries/${gone}`).expect(204);

  const prize = `${night.path}/prizes/${id}`;
  const { body } = await server.admin.patch(prize, { name: 'Raffle' }).expect(200);
  expect(body).toMatchObject({ name: 'Raffle', players: [{ name: 'Ann' }] });
  await server.admin.patch(prize, { playerIds: [ann, bo] }).expect(422);
});
