import { pointersOf } from '../support/client';
import { columns, stcBoxes, totals } from '../support/club';
import { useServer } from '../support/server';

const server = useServer();

async function aNight(fields = {}) {
  const club = await server.club(['Ann', 'Bo', 'Mei', 'Dee']);
  return { club, ids: club.ids, night: await club.tournament(fields) };
}

async function correct(client, pad, body) {
  return client.put(pad, body).set('If-Match', (await client.get(pad)).headers.etag);
}

describe('a whole pad', () => {
  it('is told all its faults at once, by name, and is not stored', async () => {
    const { ids, night } = await aNight();
    const cards = [
      { playerId: ids[0], boxes: stcBoxes(), total: 110 },
      { playerId: ids[0], total: 184 },
      { playerId: ids[2], boxes: stcBoxes({ house: [25] }) },
    ];
    const { body, type } = await server.admin.put(night.pad(), { cards }).expect(422);
    expect(type).toBe('application/problem+json');
    expect(columns(body.errors, 'pointer', 'detail')).toEqual([
      ['/cards/1/playerId', 'Ann is on this pad twice.'],
      ['/cards/0/total', "Ann's total is written as 110, but the boxes add up to 111."],
      ['/cards/1/total', "Ann's total must be a whole number from 0 to 183 under STC."],
      [
        '/cards/2/boxes/house/0',
        "Mei's House is 25, which no throw makes. The nearest are 24 and 26.",
      ],
    ]);
    await server.admin.get(night.pad()).expect(404);
  });

  it('has the cards of its seats, where the game is drawn', async () => {
    const { ids, night } = await aNight();
    const tables = [ids.slice(0, 2), ids.slice(2)].map((playerIds, at) => ({
      table: at + 1,
      playerIds,
    }));
    await server.admin.put(`${night.path}/games/1/seating`, { tables }).expect(200);
    const refusal = await server.admin.put(night.pad(), totals([ids[0], ids[2]], [90, 80]));
    expect(pointersOf(refusal)).toEqual(['/cards/1/playerId', '/cards']);

    const cards = [
      { playerId: ids[0], total: 90 },
      { playerId: ids[1], absent: true },
    ];
    await server.admin.put(night.pad(), { cards }).expect(201);
    expect(columns(await night.standings(), 'name')).toEqual([['Ann']]);
  });

  it('never puts a player on two pads of a game, however they race', async () => {
    const { ids, night } = await aNight();
    const rivals = [1, 2, 3].map((table) =>
      server.admin.put(night.pad(1, table), totals(ids, [table])),
    );
    expect((await Promise.all(rivals)).map(({ status }) => status).sort()).toEqual([201, 409, 409]);
    expect((await night.standings())[0].games).toBe(1);
  });

  it('is stored once, however often and in whatever order its cards are sent', async () => {
    const { ids, night } = await aNight();
    const cards = ids.map((playerId) => ({ playerId, boxes: stcBoxes() }));
    const forms = [cards, cards.toReversed(), cards.map((card) => ({ ...card, total: 111 }))];
    const sent = await Promise.all(
      forms.map((form) => server.admin.put(night.pad(), { cards: form })),
    );
    expect(sent.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
    expect((await server.admin.read(`${night.pad()}/revisions`)).items).toHaveLength(1);
  });
});

describe('a correction', () => {
  it('needs the present ETag, can itself be retried, and overwrites nothing', async () => {
    const { club, ids, night } = await aNight();
    const scorer = await club.join('scorer', 'Sam');
    const { etag } = (await scorer.put(night.pad(), totals(ids, [90, 80])).expect(201)).headers;
    const mended = { ...totals(ids, [90, undefined, 108]), reason: 'It was Mei' };

    await scorer.put(night.pad(), mended).expect(409);
    await scorer.put(night.pad(), mended).set('If-Match', etag).expect(200);
    await scorer.put(night.pad(), mended).set('If-Match', etag).expect(200);
    await scorer
      .put(night.pad(), totals(ids, [70]))
      .set('If-Match', etag)
      .expect(412);

    expect(columns(await night.standings(), 'name', 'score')).toEqual([
      ['Mei', 108],
      ['Ann', 90],
    ]);
    expect((await scorer.read(`${night.pad()}/revisions`)).items).toMatchObject([
      { revision: 1, by: 'Sam', reason: null, cards: [{ score: 90 }, { name: 'Bo', score: 80 }] },
      { revision: 2, by: 'Sam', reason: 'It was Mei', cards: [{ score: 90 }, { score: 108 }] },
    ]);
  });

  it('is for a secretary with a reason, once the night is closed', async () => {
    const { club, ids, night } = await aNight();
    const [scorer, secretary] = [await club.join('scorer'), await club.join('secretary')];
    await scorer.put(night.pad(), totals(ids, [90])).expect(201);
    await secretary.make(`${night.path}/close`, { force: true });
    const mended = { ...totals(ids, [96]), reason: 'Misread' };

    await scorer.put(night.pad(), totals(ids, [90])).expect(200);
    await secretary.put(night.pad(1, 2), { ...totals([ids[1]], [80]), reason: 'Late' }).expect(409);
    await scorer.post(`${night.pad()}/void`, { reason: 'Mine' }).expect(409);
    expect((await correct(scorer, night.pad(), mended)).status).toBe(409);
    expect((await correct(secretary, night.pad(), totals(ids, [96]))).status).toBe(409);
    expect((await correct(secretary, night.pad(), mended)).status).toBe(200);
  });
});

describe('voiding and moving', () => {
  it('leave a place that no late retry can fill', async () => {
    const { ids, night } = await aNight({ games: 2 });
    const pad = totals(ids, [90, 80]);
    const { etag } = (await server.admin.put(night.pad(), pad)).headers;
    await server.admin.post(`${night.pad()}/void`, { reason: 'Practice' }).expect(204);
    await server.admin.get(night.pad()).expect(404);
    await server.admin.put(night.pad(), pad).expect(409);
    expect(await night.standings()).toEqual([]);

    const meant = { ...pad, reason: 'It did count' };
    await server.admin.put(night.pad(), meant).expect(201);
    await server.admin
      .put(night.pad(), totals(ids, [1]))
      .set('If-Match', etag)
      .expect(412);
    await server.admin
      .post(`${night.pad()}/move`, { game: 2, table: 3, reason: 'Slip' })
      .expect(200);
    await server.admin.put(night.pad(), meant).expect(409);

    expect((await night.standings())[0].cards).toMatchObject([{ game: 2, score: 90 }]);
    const kinds = async (path) =>
      columns((await server.admin.read(`${path}/revisions`)).items, 'kind').flat();
    expect(await kinds(night.pad())).toEqual(['submitted', 'voided', 'submitted', 'moved']);
    expect(await kinds(night.pad(2, 3))).toEqual(['submitted', 'moved']);
  });

  it('never land a pad on another, or a player twice in a game', async () => {
    const { ids, night } = await aNight({ games: 2 });
    for (const game of [1, 2])
      await server.admin.put(night.pad(game), totals(ids, [90])).expect(201);
    const move = (game, table) =>
      server.admin.post(`${night.pad()}/move`, { game, table, reason: 'x' });
    await move(2, 1).expect(409);
    await move(2, 2).expect(409);
    await move(3, 1).expect(422);
    await move(1, 2).expect(200);
    const { items } = await server.admin.read(`${night.path}/pads`);
    expect(columns(items, 'game', 'table')).toEqual([
      [1, 2],
      [2, 1],
    ]);
  });
});

describe("a table's link", () => {
  it('writes its own table, corrects only its latest pad, and reads its own night', async () => {
    const { club, ids, night } = await aNight({ games: 2 });
    const link = await night.link(1);
    await link.put(night.pad(1, 2), totals(ids, [90])).expect(403);
    for (const game of [1, 2]) await link.put(night.pad(game), totals(ids, [90])).expect(201);
    await link.put(night.pad(1), totals(ids, [90])).expect(200);
    expect((await correct(link, night.pad(1), totals(ids, [99]))).status).toBe(403);
    expect((await correct(link, night.pad(2), totals(ids, [99]))).status).toBe(200);
    await link.post(`${night.pad(2)}/void`, { reason: 'Mine' }).expect(403);
    await link.get(`${night.path}/standings`).expect(200);
    await link.get((await club.tournament()).path).expect(403);
    await night.link(1);
    await link.get(night.path).expect(401);
  });

  it('writes nothing new after the first closing, and reads for a week more', async () => {
    const { ids, night } = await aNight({ games: 2 });
    const link = await night.link();
    await link.put(night.pad(1), totals(ids, [90])).expect(201);
    await server.admin.make(`${night.path}/close`, { force: true });
    await link.put(night.pad(1), totals(ids, [90])).expect(200);
    await link.put(night.pad(2), totals(ids, [90])).expect(409);
    await server.admin.make(`${night.path}/reopen`);
    await link.put(night.pad(2), totals(ids, [90])).expect(403);

    const age = (days) =>
      server.sql(
        `UPDATE credentials SET expires_at = expires_at - $2 * interval '1 day' WHERE tournament_id = $1`,
        [night.id, days],
      );
    await age(6);
    await link.get(night.path).expect(200);
    await age(1);
    await link.get(night.path).expect(401);
    await (await night.link()).put(night.pad(2), totals(ids, [90])).expect(201);
  });
});
