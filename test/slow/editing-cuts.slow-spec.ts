import { cupOf, FINAL, NAMES, qualified } from '../support/cups';
import { csv } from '../support/importing';
import { useServer } from '../support/server';

const server = useServer();
const refusalOf = async (request) => (await request.expect(409)).body.detail;

test('a new cut clears the draw past it, which comes back once the cut is gone', async () => {
  const cup = await qualified(server.admin, {}, 8, { games: 3, cuts: [] });
  const drawn = await cup.seating(3);
  await cup.edit({ cuts: [FINAL] }).expect(200);
  expect([await cup.seating(2), await cup.seating(3)]).toEqual([[], []]);
  const log = JSON.stringify(await server.admin.read(`${cup.club.path}/log?limit=1`));
  expect(log).toContain('Cuts: none → the best 4 after game 1 (from nothing)');
  expect(log).toContain('which cleared its draw from game 2');

  expect(await refusalOf(server.admin.post(`${cup.path}/draw/undo`))).toMatch(/Put the cuts back/);
  await cup.edit({ cuts: [] }).expect(200);
  await server.admin.make(`${cup.path}/draw/undo`);
  expect(await cup.seating(3)).toEqual(drawn);
});

test('an unplayed final goes with its cut, and is outdated by fewer places', async () => {
  const cup = await qualified(server.admin);
  await cup.draw(2).expect(201);
  await cup.edit({ cuts: [{ ...FINAL, places: 3 }] }).expect(200);
  expect(await cup.cut()).toMatchObject({ state: 'outdated', goingOut: cup.idsOf('Di') });
  await cup.edit({ cuts: [] }).expect(200);
  expect(await cup.seating(2)).toEqual([]);
});

test('a played final keeps its cut, but its scores can still be carried', async () => {
  const cup = await qualified(server.admin, { Ann: 170 }, 8, { games: 3 });
  await cup.draw(2).expect(201);
  await cup.play(2, { Ann: 100 });
  expect(await refusalOf(cup.edit({ cuts: [] }))).toMatch(/must stay/);
  expect(await refusalOf(cup.edit({ cuts: [{ ...FINAL, afterGame: 2 }] }))).toMatch(/must stay/);
  expect(await refusalOf(cup.edit({ cuts: [{ ...FINAL, places: 3 }] }))).toMatch(/with 4 players/);
  await cup.edit({ cuts: [{ ...FINAL, carry: true }] }).expect(200);
  expect(await cup.order()).toBe('Ann Bo Cy Di Ed Flo Gil Hal');
});

test('games that all have played cannot become a final', async () => {
  const cup = await qualified(server.admin, {}, 8, { cuts: [] });
  await cup.play(2);
  expect(await refusalOf(cup.edit({ cuts: [FINAL] }))).toMatch(/with 8 players/);
});

test('a closed Cup that was faked by withdrawing people can be given its cut, and lose it again', async () => {
  const cup = await cupOf(server.admin, 8, { cuts: [] });
  for (const game of [1, 2]) await cup.seat(game, 'Ann Bo Cy Di', 'Ed Flo Gil Hal').expect(200);
  await cup.play(1, { Ann: 170 });
  for (const name of NAMES.slice(4, 8)) await cup.withdraw(name, 1);
  await cup.play(2, { Ann: 70, Bo: 80, Cy: 100, Di: 90 });
  await server.admin.make(`${cup.path}/close`);
  expect(await cup.order()).toMatch(/^Ann Cy/);

  const { tables } = await server.admin.make(`${cup.path}/previews/edit`, { cuts: [FINAL] });
  expect(tables[0].rows.find(({ name }) => name === 'Cy')).toMatchObject({
    before: { rank: 2 },
    after: { rank: 1 },
  });
  await cup.edit({ cuts: [FINAL] }).expect(200);
  expect(await cup.order()).toBe('Cy Di Bo Ann Ed Flo Gil Hal');
  await cup.edit({ cuts: [] }).expect(200);
  expect(await cup.order()).toMatch(/^Ann Cy/);

  await cup.edit({ cuts: [FINAL] }).expect(200);
  await cup.withdraw('Ed', null);
  expect((await cup.standings()).map(({ stage }) => stage)).toEqual([1, 1, 1, 1, 0, 0, 0, 0]);
});

test('no cut splits an imported total', async () => {
  const club = await server.club(['Ann', 'Bo']);
  const file = csv('Date,Player,Total,Games', '2026-03-05,Ann,300,3', '2026-03-05,Bo,310,3');
  const path = `${club.path}/imports/results?ruleSet=stc`;
  await server.admin.post(path).type('bin').send(Buffer.from(file)).expect(200);
  const [{ id }] = (await server.admin.read(`${club.path}/tournaments`)).items;
  const editing = server.admin.patch(`/tournaments/${id}`, { cuts: [FINAL] });
  expect(await refusalOf(editing)).toMatch(/stands for games 1 to 3/);
});
