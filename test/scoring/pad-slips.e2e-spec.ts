import { pointersOf } from '../support/client';
import { columns, stcBoxes, totals } from '../support/club';
import { csv, importingClub } from '../support/importing';
import { liveTable } from '../support/live-table';
import { useServer } from '../support/server';

const server = useServer();
const aTable = (fields?, size?) => liveTable(server, fields, size);
const voidIt = (pad, reason = 'Wrong paper') => server.admin.post(`${pad}/void`, { reason });
const scoresOf = async (night) => columns(await night.standings(), 'name', 'score');

describe('a late request', () => {
  it('does not void or move the pad that has taken the place', async () => {
    const { ids, night, pad } = await aTable({ games: 2 });
    const move = () => server.admin.post(`${pad}/move`, { game: 2, table: 1, reason: 'Slip' });
    await server.admin.put(pad, totals(ids, [50, 60])).expect(201);
    await voidIt(pad).expect(204);
    await server.admin.put(pad, totals(ids, [70, 60])).expect(201);
    await move().expect(200);
    await voidIt(night.pad(2)).expect(204);
    const { etag } = (await server.admin.put(pad, totals(ids, [120, 99]))).body;

    await voidIt(pad).expect(409);
    await move().expect(409);
    expect(await scoresOf(night)).toEqual([
      ['Ann', 120],
      ['Bo', 99],
    ]);
    await voidIt(pad).set('If-Match', etag).expect(204);
  });

  it('does not bring back a voided start', async () => {
    const { phone, pad, start } = await aTable();
    await start().set('Idempotency-Key', 'first').expect(201);
    await voidIt(pad).expect(204);
    await start().set('Idempotency-Key', 'first').expect(409);
    await start().expect(409);
    await phone.get(pad).expect(404);
    await start().set('Idempotency-Key', 'second').expect(201);
  });

  it('retires nobody on the next pad, and takes back no later retirement', async () => {
    const { ids, phone, pad, start } = await aTable();
    const retire = () => phone.post(`${pad}/retire`, { playerId: ids[1] });
    const retireNow = async () => {
      const { etag } = await phone.read(pad);
      await retire().set('If-Match', etag).expect(200);
    };
    await start();
    await retire().expect(200);
    await voidIt(pad).expect(204);
    await start({ playerIds: ids.toReversed() }).expect(201);
    await retire().expect(409);

    await retireNow();
    await phone.delete(`${pad}/retire/${ids[1]}`).expect(200);
    await retireNow();
    await phone.delete(`${pad}/retire/${ids[1]}`).expect(409);
    expect((await phone.read(pad)).cards[0].retired).toBe(true);
  });

  it('is known by its key, even after its work was corrected', async () => {
    const { ids, night, phone, pad } = await aTable();
    const send = () =>
      phone.put(pad, totals(ids, [50, 60])).set({ 'Idempotency-Key': 'a', 'If-None-Match': '*' });
    const { etag } = (await send().expect(201)).body;
    await server.admin
      .put(pad, totals(ids, [120, 60]))
      .set('If-Match', etag)
      .expect(200);
    expect((await send().expect(200)).body.cards[0].score).toBe(120);
    await send().set('Idempotency-Key', 'b').expect(412);
    expect((await night.standings())[0].score).toBe(120);
  });
});

describe('a pad with no turn', () => {
  it('gives way to a whole pad, there or at another table', async () => {
    const { ids, night, phone, pad, start } = await aTable({ games: 2 });
    await start().expect(201);
    await server.admin.put(pad, totals(ids, [90, 80])).expect(200);

    await phone.post(`${night.pad(2)}/start`, { playerIds: ids }).expect(201);
    await server.admin.put(night.pad(2, 2), totals(ids, [10, 20])).expect(201);
    await phone.get(night.pad(2)).expect(404);
    expect(await scoresOf(night)).toEqual([
      ['Ann', 100],
      ['Bo', 100],
    ]);
  });

  it('can be taken back by its scorer, but not one with a turn', async () => {
    const { phone, pad, start, turn, undo } = await aTable();
    const takeBack = (etag) => phone.delete(`${pad}/start`).set('If-Match', etag);
    const stale = (await start()).body.etag;
    await takeBack((await turn(0, 'fours', 8)).body.etag).expect(409);
    const { etag } = (await undo('t1')).body;
    await takeBack(stale).expect(412);
    await phone.delete(`${pad}/start`).expect(409);
    await takeBack(etag).expect(204);
    await takeBack(etag).expect(204);
    await phone.get(pad).expect(404);
  });

  it("does not stop the table's link correcting the game before", async () => {
    const { ids, night, phone, pad, start, turn, playOut } = await aTable({ games: 2 });
    const correct = async (score) => {
      const { etag } = await phone.read(pad);
      return (await turn(0, 'fours', score, 't1').set('If-Match', etag)).status;
    };
    await start();
    await playOut();
    await phone.post(`${night.pad(2)}/start`, { playerIds: ids }).expect(201);
    expect(await correct(16)).toBe(200);
    await phone
      .put(`${night.pad(2)}/turns/a`, { playerId: ids[0], row: 'fours', score: 4 })
      .expect(201);
    expect(await correct(20)).toBe(403);
  });
});

it("lets a table's link correct a game that is still being played, whatever came after", async () => {
  const { ids, night, phone, start, turn } = await aTable({ games: 2 });
  await start();
  const { etag } = (await turn(0, 'fours', 8)).body;
  await phone.put(night.pad(2), totals(ids, [90, 80])).expect(201);
  await turn(0, 'fives', 10, 't1').set('If-Match', etag).expect(200);
});

it('starts a pad over only with its ETag and a reason', async () => {
  const { start, turn, scores } = await aTable();
  await start();
  const { etag } = (await turn(0, 'fours', 8)).body;
  await start({ reason: 'Both phones scored' }).expect(200);
  expect(await scores()).toEqual([8, 0]);
  await start({ reason: 'Both phones scored' }).set('If-Match', etag).expect(200);
  expect(await scores()).toEqual([0, 0]);
});

it('lets an absent player join after the first turn, and count', async () => {
  const { ids, night, phone, pad, start, turn } = await aTable();
  await server.admin.make(`${night.path}/draw`);
  await start({ playerIds: [ids[0]] });
  await turn(0, 'fours', 12).expect(201);
  const join = () => phone.post(`${pad}/join`, { playerId: ids[1] });

  expect((await join().expect(200)).body.next).toBe(ids[1]);
  const { etag, cards } = (await phone.delete(`${pad}/join/${ids[1]}`).expect(200)).body;
  expect(cards[1]).toMatchObject({ name: 'Bo', absent: true });
  await join().expect(409);
  await join().set('If-Match', etag).expect(200);

  const missed = { playerId: ids[1], row: 'fours', score: 20 };
  await phone.put(`${pad}/turns/late`, { ...missed, round: 2 }).expect(409);
  await phone.put(`${pad}/turns/late`, { ...missed, round: 1 }).expect(201);
  for (const [row, [score]] of Object.entries(stcBoxes()).slice(1)) {
    for (const seat of [0, 1]) await turn(seat, row, score).expect(201);
  }
  expect(await scoresOf(night)).toEqual([
    ['Bo', 119],
    ['Ann', 111],
  ]);
});

it('leaves off the pad a seated player whose card was imported', async () => {
  const club = await importingClub(server, ['Ann', 'Bo']);
  const night = await club.tournament();
  await server.admin.make(`${night.path}/draw`);
  const file = csv('Date,Tournament,Player,Game 1', '2026-03-05,Club night,Ann,90');
  await club.results(file).expect(200);
  await server.admin.make(`${night.path}/reopen`);

  const others = club.ids.slice(1);
  await server.admin.post(`${night.pad()}/start`, { playerIds: others }).expect(201);
  await server.admin.put(night.pad(), totals(others, [80])).expect(200);
  expect(await scoresOf(night)).toEqual([
    ['Ann', 90],
    ['Bo', 80],
  ]);
});

describe('figures under the wrong table', () => {
  async function twoTables() {
    const club = await server.club(['Ann', 'Bo', 'Cy', 'Dee', 'Eve']);
    const night = await club.tournament();
    const [first, second] = [club.ids.slice(0, 3), club.ids.slice(3)];
    const tables = [first, second].map((playerIds, at) => ({ table: at + 1, playerIds }));
    await server.admin.put(`${night.path}/games/1/seating`, { tables }).expect(200);
    const move = (from, table, more) =>
      server.admin.post(`${night.pad(1, from)}/move`, { game: 1, table, reason: 'Slip', ...more });
    return { night, first, second, move };
  }

  it('go to the players who are named, and a seat with no card is absent', async () => {
    const { night, first, second, move } = await twoTables();
    await server.admin.put(night.pad(1, 2), totals(second, [101, 102])).expect(201);
    await move(2, 1).expect(409);
    await move(2, 1, { playerIds: [first[0]] }).expect(422);
    const refusal = await move(2, 1, { playerIds: [first[0], first[0]] }).expect(422);
    expect(pointersOf(refusal)).toEqual(['/playerIds/1']);

    const { body } = await move(2, 1, { playerIds: [first[2], first[0]] }).expect(200);
    expect(body.cards[2]).toMatchObject({ name: 'Bo', absent: true });
    expect(await scoresOf(night)).toEqual([
      ['Ann', 102],
      ['Cy', 101],
    ]);
    await server.admin.get(night.pad(1, 2)).expect(404);
  });

  it('swap with the pad that lies there', async () => {
    const { night, first, second, move } = await twoTables();
    const cards = [...totals(first, [10, 20]).cards, { playerId: first[2], absent: true }];
    await server.admin.put(night.pad(1, 1), { cards }).expect(201);
    await server.admin.put(night.pad(1, 2), totals(second, [30, 40])).expect(201);
    await move(1, 2, { playerIds: second }).expect(409);
    await move(1, 2, { playerIds: second, otherPlayerIds: first.slice(1) }).expect(200);
    expect(await scoresOf(night)).toEqual([
      ['Cy', 40],
      ['Bo', 30],
      ['Eve', 20],
      ['Dee', 10],
    ]);
  });

  it('change owners at their own table, turns and all', async () => {
    const { night, second, move } = await twoTables();
    const pad = night.pad(1, 2);
    await server.admin.make(`${pad}/start`, { playerIds: second });
    await server.admin
      .put(`${pad}/turns/a`, { playerId: second[0], row: 'fours', score: 8 })
      .expect(201);
    const { body } = await move(2, 2, { playerIds: second.toReversed() }).expect(200);
    expect(columns(body.cards, 'name', 'score')).toEqual([
      ['Eve', 8],
      ['Dee', 0],
    ]);
    expect(body.next).toBe(second[0]);
  });
});
