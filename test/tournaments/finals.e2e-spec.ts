import { pointersOf } from '../support/client';
import { cupOf, FINAL, qualified } from '../support/cups';
import { useServer } from '../support/server';

const server = useServer();

test('the final waits for every card and for a throw-off, and then decides the Cup', async () => {
  const cup = await cupOf(server.admin);
  const { body: first } = await cup.draw().expect(201);
  expect(first.games.map(({ game }) => game)).toEqual([1]);
  const early = await cup.draw(2).expect(409);
  expect(early.body.code).toBe('cut-cards-missing');
  expect(early.body.detail).toMatch(/Game 1, table 1 has no pad yet.*absent, or withdraw/);
  expect(await cup.cut()).toMatchObject({ state: 'waiting', missingCards: 8, tied: [] });

  await cup.play(1, { Ann: 170, Di: 117, Ed: 117 });
  const tied = await cup.draw(2).expect(409);
  expect(tied.body).toMatchObject({
    code: 'cut-tied',
    detail: 'Di and Ed are level for a place in the Final. Record their throw-off first.',
  });
  await server.admin.make(`${cup.path}/throw-offs`, { playerIds: cup.idsOf('Ed Di') });
  expect(await cup.cut()).toMatchObject({ state: 'ready', fromGame: 2, reason: null });
  const closing = await server.admin.post(`${cup.path}/close`).expect(409);
  expect(closing.body.detail).toMatch(/^The Final has not been played\./);

  await cup.draw(2).expect(201);
  const final = (await cup.progress()).games[1];
  expect(final).toMatchObject({ awaitsDraw: false, isCalled: true });
  expect(cup.namesOf(final.throughIds)).toBe('Ann Bo Cy Ed');
  const refused = await cup.type(2, 1, 'Ann Bo Cy Di', [90, 90, 90, 90]).expect(422);
  expect(refused.body.detail).toMatch(/^Di has no place in game 2/);
  await cup.play(2, { Ann: 70, Bo: 80, Cy: 120, Ed: 90 });
  expect(await cup.cut()).toBeUndefined();
  await server.admin.make(`${cup.path}/close`);
  expect(await cup.order()).toBe('Cy Ed Bo Ann Di Flo Gil Hal');
});

test('a finalist who is absent at the line-up gives their seat to the next in one act', async () => {
  const cup = await qualified(server.admin);
  await cup.draw(2).expect(201);
  await server.admin.make(`${cup.pad(2)}/start`, { playerIds: cup.idsOf('Ann Cy Di') });
  const line = async () => (await server.admin.read(`${cup.path}/standings`)).lines[0];
  expect(cup.namesOf((await line()).through)).toBe('Ann Bo Cy Di');

  await cup.moveUp('Bo').expect(200);
  expect(await cup.seated(2)).toBe('Ann Cy Di Ed');
  expect(cup.namesOf((await line()).through)).toBe('Ann Cy Di Ed');
  await server.admin.get(cup.pad(2)).expect(404);
  await cup.play(2);
  expect(await cup.order()).toBe('Ann Cy Di Ed Bo Flo Gil Hal');
});

test.each([
  [{ games: 1 }, '/cuts/0/afterGame'],
  [{ games: 4, cuts: [{ ...FINAL, afterGame: 2, places: 8 }, FINAL] }, '/cuts/1/afterGame'],
  [{ games: 4, cuts: [FINAL, { ...FINAL, afterGame: 2 }] }, '/cuts/1/places'],
])('cuts that cannot be played are refused: %j', async (fields, pointer) => {
  const cup = await cupOf(server.admin, 1);
  expect(pointersOf(await cup.edit(fields).expect(422))).toEqual([pointer]);
  const made = { name: 'Cup', date: '2026-03-05', ruleSet: 'stc', cuts: [FINAL], ...fields };
  await server.admin.post(`${cup.club.path}/tournaments`, made).expect(422);
});
