import { cupOf, FINAL, qualified } from '../support/cups';
import { useServer } from '../support/server';

const server = useServer();
const SEMIS = {
  games: 4,
  cuts: [
    { ...FINAL, places: 8 },
    { ...FINAL, afterGame: 3 },
  ],
};
const codeOf = async (request) => (await request.expect(409)).body.code;
const start = (cup, names, more = {}, table = 1) =>
  server.admin.post(`${cup.pad(2, table)}/start`, { playerIds: cup.idsOf(names), ...more });

async function drawnFinal(...terms) {
  const cup = await qualified(server.admin, ...terms);
  await cup.draw(2).expect(201);
  return cup;
}

describe('a correction after the draw', () => {
  test('outdates it, holds back a line-up, and is put right in the same seat', async () => {
    const cup = await drawnFinal();
    const [{ playerIds: before }] = await cup.seating(2);
    await cup.play(1, { Hal: 150 });
    const outdated = {
      state: 'outdated',
      reason: 'The draw of the Final is out of date: Hal should be in for Di.',
    };
    expect(await cup.cut()).toMatchObject(outdated);
    expect((await server.admin.read(`${cup.path}/tables/1`)).cut).toMatchObject(outdated);
    expect(await codeOf(start(cup, 'Ann Bo Cy Di'))).toBe('draw-outdated');

    await cup.moveUp().expect(200);
    const [di, hal] = cup.idsOf('Di Hal');
    expect((await cup.seating(2))[0].playerIds).toEqual(before.with(before.indexOf(di), hal));
    await start(cup, 'Ann Bo Cy Hal').expect(201);
  });

  test('loses no card of a final that was played all the same', async () => {
    const cup = await drawnFinal();
    await cup.play(1, { Hal: 150 });
    await start(cup, 'Ann Bo Cy Di', { reason: 'Played with no wifi' }).expect(201);
    await cup.play(2);
    expect(await cup.order()).toBe('Ann Bo Cy Di Hal Ed Flo Gil');
  });

  test('can be overruled by the secretary', async () => {
    const cup = await drawnFinal();
    await cup.play(1, { Hal: 150 });
    await server.admin.post(`${cup.path}/draw/keep`).expect(200);
    expect(await cup.cut()).toMatchObject({ state: 'drawn' });
    await start(cup, 'Ann Bo Cy Di').expect(201);
  });

  test('changes nobody in a stage that has begun, even at a redraw', async () => {
    const cup = await drawnFinal({}, 8, { games: 3 });
    await cup.play(2);
    await cup.play(1, { Hal: 150 });
    await cup.draw(3).expect(201);
    await cup.moveUp().expect(200);
    expect(await cup.seated(3)).toBe('Ann Bo Cy Di');
    expect(await codeOf(cup.moveUp('Ann'))).toBe('has-results');
    const { body } = await server.admin.post(`${cup.path}/close`).expect(409);
    expect(body.errors.map(({ detail }) => detail)).toEqual(['Game 3, table 1 has no pad yet.']);
  });
});

describe('one who has gone home', () => {
  test('need not throw off', async () => {
    const cup = await qualified(server.admin, { Di: 117, Ed: 117, Flo: 117 });
    await cup.withdraw('Di', 1);
    expect(cup.namesOf((await cup.cut()).tied)).toBe('Ed Flo');
    await server.admin.make(`${cup.path}/throw-offs`, { playerIds: cup.idsOf('Flo Ed') });
    await cup.draw(2).expect(201);
    expect(await cup.seated(2)).toBe('Ann Bo Cy Flo');
    await cup.withdraw('Di', null);
    expect(await cup.cut()).toMatchObject({ state: 'outdated', tied: cup.idsOf('Di Ed Flo') });
  });

  test('leaves a place that a throw-off fills, and can have it back', async () => {
    const cup = await drawnFinal({ Ed: 110, Flo: 110, Gil: 90, Hal: 80 });
    await cup.moveUp('Ann').expect(200);
    expect(await cup.cut()).toMatchObject({ state: 'outdated', tied: cup.idsOf('Ed Flo') });
    await server.admin.make(`${cup.path}/throw-offs`, { playerIds: cup.idsOf('Flo Ed') });
    await cup.moveUp().expect(200);
    expect(await cup.seated(2)).toBe('Bo Cy Di Flo');
    await cup.withdraw('Ann', null);
    await cup.moveUp().expect(200);
    expect(await cup.seated(2)).toBe('Ann Bo Cy Di');
  });

  test('is replaced in a semi-final while the other table plays', async () => {
    const cup = await drawnFinal({}, 12, SEMIS);
    const [first, second] = await cup.seating(2);
    await cup.type(2, 1, cup.namesOf(first.playerIds), [90, 91, 92, 93]).expect(201);
    const gone = cup.namesOf(second.playerIds.slice(0, 1));
    await cup.moveUp(gone).expect(200);
    expect((await cup.seating(2))[1].playerIds).toEqual(second.playerIds.with(0, cup.club.ids[8]));
    expect(await cup.seated(3)).toBe(await cup.seated(2));
  });

  test('takes a team out only with the last of its players', async () => {
    const teams = [...'AABBCCDD'];
    const cup = await drawnFinal({}, 8, { teams, cuts: [{ ...FINAL, places: 2 }] });
    await cup.moveUp('Ann').expect(200);
    expect(await cup.seated(2)).toBe('Bo Cy Di');
    await cup.moveUp('Bo').expect(200);
    expect(await cup.seated(2)).toBe('Cy Di Ed Flo');
  });
});

describe('the draw of a stage', () => {
  test('spreads the best over the semi-finals, and waits for them before the final', async () => {
    const cup = await qualified(server.admin, {}, 12, SEMIS);
    expect(await codeOf(cup.draw(3))).toBe('stage-not-drawn');
    for (const seed of [1, 2, 3]) {
      await cup.draw(2, { seed }).expect(201);
      for (const { playerIds } of await cup.seating(2)) {
        const pots = playerIds.map((id) => Math.floor(cup.club.ids.indexOf(id) / 2));
        expect(pots.sort()).toEqual([0, 1, 2, 3]);
      }
    }
    expect((await cup.draw(4).expect(409)).body.detail).toMatch(/^The Semi-finals have not been/);
    await cup.play(2, { Hal: 160 });
    await cup.draw(3, { method: 'swiss' }).expect(201);
    expect(cup.namesOf((await cup.seating(3))[0].playerIds)).toBe('Ann Bo Cy Hal');
    await cup.play(3);
    await cup.draw(4, { method: 'fixed' }).expect(201);
    await cup.play(4, { Bo: 140, Cy: 140 });
    await server.admin.make(`${cup.path}/throw-offs`, { playerIds: cup.idsOf('Cy Bo') });
    await server.admin.make(`${cup.path}/close`);
    expect(await cup.order()).toBe('Cy Bo Ann Hal Di Ed Flo Gil Ivy Jo Kit Lu');
  });

  test.each([
    [4, [4]],
    [5, [5]],
    [6, [3, 3]],
  ])('seats %i at %j, whatever tables were kept', async (places, sizes) => {
    const cup = await qualified(server.admin, {}, 12, { cuts: [{ ...FINAL, places }] });
    const entry = `${cup.path}/entries/${cup.club.ids[0]}`;
    await server.admin.patch(entry, { keepsTable: 3 }).expect(200);
    await cup.draw(2).expect(201);
    expect((await cup.seating(2)).map(({ playerIds }) => playerIds.length)).toEqual(sizes);
  });

  test('counts no meeting in qualifying as a repeat', async () => {
    const cup = await qualified(server.admin, {}, 8, { games: 3 });
    const { body } = await cup.draw(2).expect(201);
    // The six pairs of the final meet in both its games.
    expect(body.repeats).toBe(6);
  });

  test.each([
    [4, 12, [4, 4, 4]],
    [4, 6, [3, 3]],
    [8, 4, [4]],
  ])('is put right from %i places to %i at tables of %j', async (from, places, sizes) => {
    const cup = await drawnFinal({}, 12, { cuts: [{ ...FINAL, places: from }] });
    await start(cup, cup.namesOf((await cup.seating(2))[0].playerIds)).expect(201);
    await cup.edit({ cuts: [{ ...FINAL, places }] }).expect(200);
    await cup.moveUp().expect(200);
    const tables = (await cup.seating(2)).map(({ table, playerIds }) => [table, playerIds.length]);
    expect(tables).toEqual(sizes.map((size, index) => [index + 1, size]));
    expect(await cup.seated(2)).toBe(cup.namesOf(cup.club.ids.slice(0, places)));
  });

  test('gains a table in its later games too, when its first is given one by hand', async () => {
    const cup = await drawnFinal({}, 8, { games: 3 });
    await cup.seat(2, 'Ann Bo Cy Di', 'Ed Flo Gil Hal').expect(200);
    expect((await cup.seating(3)).map(({ playerIds }) => playerIds.length)).toEqual([4, 4]);
  });

  test('can be undone, and the standings follow', async () => {
    const cup = await drawnFinal();
    const state = async () => (await server.admin.read(`${cup.path}/standings`)).lines[0].state;
    expect(await state()).toBe('drawn');
    await server.admin.make(`${cup.path}/draw/undo`);
    expect(await state()).toBe('open');
    await cup.seat(2, 'Ann Bo Cy Di').expect(200);
    expect(await state()).toBe('drawn');
    await cup.seat(2).expect(200);
    expect(await state()).toBe('open');
    await cup.draw(2).expect(201);
    expect(await state()).toBe('drawn');
  });

  test('goes with a new draw of qualifying', async () => {
    const cup = await cupOf(server.admin);
    await cup.seat(2, 'Ann Bo Cy Di').expect(200);
    await cup.draw(1).expect(201);
    expect(await cup.seating(2)).toEqual([]);
  });

  test('keeps a wild card, also through a redraw and a merge', async () => {
    const cup = await drawnFinal({}, 8, { games: 3 });
    await cup.seat(2, 'Ann Bo Cy Hal').expect(200);
    expect(await cup.seated(3)).toBe('Ann Bo Cy Hal');
    expect(await cup.cut()).toMatchObject({ state: 'drawn' });
    await cup.seat(2, 'Ann Bo Cy Di Hal').expect(200);
    await cup.draw(2).expect(201);
    expect(await cup.seated(2)).toBe('Ann Bo Cy Di Hal');
    const { id: intoId } = await server.admin.make(`${cup.club.path}/players`, { name: 'Harold' });
    await server.admin.make(`/players/${cup.idsOf('Hal')}/merge`, { intoId });
    expect(await cup.cut()).toMatchObject({ state: 'drawn' });
  });

  test('gives the seat of a wild card that is taken back to the one who qualified', async () => {
    const cup = await drawnFinal();
    await cup.seat(2, 'Ann Bo Cy Hal').expect(200);
    const takeBack = (name) =>
      server.admin.post(`${cup.path}/draw/move-up`, { wildCardsTakenBack: cup.idsOf(name) });
    expect((await takeBack('Ann')).body.errors).toMatchObject([
      { detail: 'This player has no wild card.' },
    ]);
    await takeBack('Hal').expect(200);
    expect(await cup.seated(2)).toBe('Ann Bo Cy Di');
    await cup.edit({ cuts: [{ ...FINAL, places: 3 }] }).expect(200);
    expect((await cup.cut()).reason).toContain('Di is no longer through.');
  });

  test('leaves empty the seat of one who was absent at a table that has finished', async () => {
    const cup = await drawnFinal({}, 12, SEMIS);
    await cup.seat(2, 'Ann Bo Cy Di', 'Ed Flo Gil Hal').expect(200);
    const cards = cup
      .idsOf('Ann Bo Cy Di')
      .map((playerId, seat) => (seat < 3 ? { playerId, total: 90 } : { playerId, absent: true }));
    await server.admin.put(cup.pad(2), { cards }).expect(201);
    await cup.moveUp('Di').expect(200);
    expect(await cup.seated(2)).toBe('Ann Bo Cy Ed Flo Gil Hal');
    await cup.moveUp('Hal').expect(200);
    expect(cup.namesOf((await cup.seating(2))[1].playerIds)).toBe('Ed Flo Gil Ivy');
  });

  test('leaves out one who came after the cut', async () => {
    const cup = await qualified(server.admin);
    const { id } = await server.admin.make(`${cup.club.path}/players`, { name: 'Late' });
    await server.admin.make(`${cup.path}/entries`, { entries: [{ playerId: id, fromGame: 2 }] });
    await cup.draw(2).expect(201);
    await cup.play(2);
    await server.admin.make(`${cup.path}/close`);
    expect(await cup.seated(2)).toBe('Ann Bo Cy Di');
  });
});

test('with no draw at all, pads after a cut take only those who went through', async () => {
  const cup = await cupOf(server.admin, 8, { cuts: [{ ...FINAL, places: 6 }] });
  await cup.type(1, 1, 'Ann Bo Cy Di', [120, 119, 118, 117]).expect(201);
  expect(await codeOf(cup.type(2, 1, 'Ann Bo Cy', [90, 91, 92]))).toBe('cut-cards-missing');
  await cup.type(1, 2, 'Ed Flo Gil Hal', [116, 115, 114, 113]).expect(201);
  await cup.type(2, 1, 'Ann Bo Hal', [90, 91, 92]).expect(422);
  await cup.type(2, 1, 'Ann Bo Cy', [90, 91, 92]).expect(201);
  const { body } = await server.admin.post(`${cup.path}/close`).expect(409);
  expect(body.errors.map(({ detail }) => detail.split(' ')[0])).toEqual(['Di', 'Ed', 'Flo']);
  await cup.type(2, 2, 'Di Ed Gil', [93, 94, 95]).expect(422);
  await cup.type(2, 2, 'Di Ed Flo', [93, 94, 95]).expect(201);

  const move = (playerIds) =>
    server.admin.post(`${cup.pad(2, 2)}/move`, { game: 2, table: 3, playerIds, reason: 'Slip' });
  await move(cup.idsOf('Di Ed Gil')).expect(422);
  await move(undefined).expect(200);
  await server.admin.make(`${cup.path}/close`);
  expect(await cup.order()).toBe('Flo Ed Di Cy Bo Ann Gil Hal');
});

test('one who retires from a final is a finalist, with no seat and once withdrawn', async () => {
  const cup = await cupOf(server.admin);
  await cup.type(1, 1, 'Ann Bo Cy Di', [120, 119, 118, 117]).expect(201);
  await cup.type(1, 2, 'Ed Flo Gil Hal', [116, 115, 114, 113]).expect(201);
  const [ann, bo, cy, di] = cup.club.ids;
  const cards = [
    { playerId: ann, total: 90 },
    { playerId: bo, total: 91 },
    { playerId: cy, absent: true },
    { playerId: di, retired: true },
  ];
  await server.admin.put(cup.pad(2), { cards }).expect(201);
  await cup.withdraw('Di', 1);
  await server.admin.make(`${cup.path}/adjustments`, {
    playerId: cup.idsOf('Hal')[0],
    amount: 50,
    reason: 'A miscount',
  });
  expect(await cup.order()).toBe('Bo Ann Cy Di Hal Ed Flo Gil');
});
