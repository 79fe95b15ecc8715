import { pointersOf } from '../support/client';
import { columns, totals } from '../support/club';
import { useServer } from '../support/server';

const server = useServer();

describe('a season', () => {
  it('runs forward, and has points for a Shield by placings', async () => {
    const club = await server.club();
    const season = { name: 'Odd', startsOn: '2026-06-01', endsOn: '2026-01-01' };
    const body = { ...season, shield: { method: 'placings' } };
    const refusal = await server.admin.post(`${club.path}/seasons`, body).expect(422);
    expect(pointersOf(refusal)).toEqual(['/endsOn', '/shield/placingPoints']);
  });

  it("holds its tournaments' dates", async () => {
    const club = await server.club();
    const season = await club.season();
    const night = await club.tournament({ seasonId: season.id, date: '2026-12-31' });
    await server.admin.patch(night.path, { date: '2027-01-01' }).expect(422);
    await server.admin.patch(night.path, { date: '2026-02-30' }).expect(422);
    await server.admin.patch(season.path, { endsOn: '2026-12-30' }).expect(409);
  });

  it("is never another club's", async () => {
    const season = await (await server.club()).season();
    await expect((await server.club()).tournament({ seasonId: season.id })).rejects.toThrow('422');
  });

  it('mixes rule sets only under placings, or outside the Shield', async () => {
    const club = await server.club();
    const season = await club.season();
    await club.tournament({ seasonId: season.id });
    await expect(club.tournament({ seasonId: season.id, ruleSet: 'ibf' })).rejects.toThrow('409');
    const cup = await club.tournament({ seasonId: season.id, ruleSet: 'ibf', trophy: 'Cup' });
    await server.admin.patch(cup.path, { countsForShield: true }).expect(409);

    const placings = { shield: { method: 'placings', placingPoints: [3, 1] } };
    await server.admin.patch(season.path, placings).expect(200);
    await server.admin.patch(cup.path, { countsForShield: true }).expect(200);
    await server.admin.patch(season.path, { shield: { method: 'total' } }).expect(409);
  });

  it('leaves its tournaments and their results when it is deleted', async () => {
    const club = await server.club(1);
    const season = await club.season();
    const night = await club.played([[100]], { seasonId: season.id });
    await server.admin.delete(season.path).expect(409);
    await server.admin.delete(`${season.path}?force=true`).expect(204);
    expect((await server.admin.read(night.path)).seasonId).toBeNull();
    expect(await night.standings()).toHaveLength(1);
  });
});

describe('a tournament', () => {
  it('is listed by date, page by page', async () => {
    const club = await server.club();
    for (const date of ['2026-05-01', '2026-01-01', '2026-05-01']) await club.tournament({ date });
    const first = await server.admin.read(`${club.path}/tournaments?limit=2`);
    const second = await server.admin.read(`${club.path}/tournaments?cursor=${first.next}`);
    const all = [...first.items, ...second.items];
    expect(all.map((item) => item.date)).toEqual(['2026-01-01', '2026-05-01', '2026-05-01']);
    expect(new Set(all.map((item) => item.id)).size).toBe(3);
  });

  it('keeps its rule set while it has a pad, and goes with its results only when forced', async () => {
    const club = await server.club(1);
    const night = await club.tournament();
    await server.admin.patch(night.path, { ruleSet: 'simple' }).expect(200);
    await server.admin.put(night.pad(), totals(club.ids, [400])).expect(201);
    await server.admin.patch(night.path, { ruleSet: 'stc' }).expect(409);
    await server.admin.delete(night.path).expect(409);
    await server.admin.delete(`${night.path}?force=true`).expect(204);
  });

  it('keeps the pads of games that are cut, and counts them again if they return', async () => {
    const club = await server.club(1);
    const night = await club.tournament({ games: 2 });
    for (const game of [1, 2])
      await server.admin.put(night.pad(game), totals(club.ids, [100])).expect(201);
    await server.admin.patch(night.path, { games: 1 }).expect(200);
    expect((await night.standings())[0].score).toBe(100);
    expect((await server.admin.read(night.pad(2))).counts).toBe(false);
    await server.admin.put(night.pad(3), totals(club.ids, [100])).expect(404);
    await server.admin.patch(night.path, { games: 2 }).expect(200);
    expect((await night.standings())[0].score).toBe(200);
  });

  it('leaves the Shield when it becomes a trophy, but not once it is closed', async () => {
    const club = await server.club(1);
    const counts = async (night) =>
      (await server.admin.patch(night.path, { trophy: 'Cup' })).body.countsForShield;
    expect([
      await counts(await club.tournament()),
      await counts(await club.played([[90]])),
    ]).toEqual([false, true]);
  });

  it('closes only with every card in, unless forced', async () => {
    const club = await server.club(['Ann', 'Bo', 'Cy', 'Dee']);
    const [ann, bo, cy, dee] = club.ids;
    const entries = [ann, bo, { playerId: cy, fromGame: 2 }, dee];
    const night = await club.tournament({ games: 2, entries });
    await server.admin.patch(`${night.path}/entries/${dee}`, { lastGame: 0 }).expect(200);
    const cards = [
      { playerId: ann, total: 90 },
      { playerId: bo, absent: true },
    ];
    await server.admin.put(night.pad(1), { cards }).expect(201);
    await server.admin.put(night.pad(2), totals([bo], [80])).expect(201);

    const { body } = await server.admin.post(`${night.path}/close`).expect(409);
    expect(body.errors.map((error) => error.detail)).toEqual([
      'Ann has no card yet for game 2.',
      'Cy has no card yet for game 2.',
    ]);
    expect((await server.admin.make(`${night.path}/close`, { force: true })).state).toBe('closed');
    expect((await server.admin.make(`${night.path}/reopen`)).state).toBe('open');
  });
});

it('names tables, and not their players, when it will not close', async () => {
  const club = await server.club(12);
  const night = await club.tournament({ games: 2 });
  const { games } = await server.admin.make(`${night.path}/draw`, { method: 'swiss' });
  const [first, second] = games[0].tables.map(({ playerIds }) => playerIds);
  await server.admin.put(night.pad(1, 1), totals(first, [90, 80, 70, 60])).expect(201);
  await server.admin.make(`${night.pad(1, 2)}/start`, { playerIds: second });
  const { body } = await server.admin.post(`${night.path}/close`).expect(409);
  expect(body.errors.map((error) => error.detail)).toEqual([
    'The pad of game 1, table 2 is not finished yet.',
    'Game 1, table 3 has no pad yet.',
    'Game 2 has no pads yet.',
  ]);
});

describe('entries', () => {
  it('are all or nothing, and only for players of the club', async () => {
    const [club, other] = [await server.club(1), await server.club(1)];
    const night = await club.tournament({ entries: [] });
    const entries = [club.ids[0], other.ids[0], club.ids[0]].map((playerId) => ({ playerId }));
    const refusal = await server.admin.post(`${night.path}/entries`, { entries }).expect(422);
    expect(pointersOf(refusal)).toEqual(['/entries/1/playerId', '/entries/2/playerId']);
    expect((await server.admin.read(`${night.path}/entries`)).items).toEqual([]);
  });

  it('keep one spelling of a team, and can be sent again', async () => {
    const club = await server.club(2);
    const entries = ['Tigers', 'TIGERS '].map((team, index) => ({
      playerId: club.ids[index],
      team,
    }));
    const night = await club.tournament({ entries });
    const { items } = await server.admin.make(`${night.path}/entries`, { entries });
    expect(columns(items, 'team')).toEqual([['Tigers'], ['Tigers']]);
    const defector = { entries: [{ playerId: club.ids[0], team: 'Lions' }] };
    await server.admin.post(`${night.path}/entries`, defector).expect(409);
  });

  it('never leave a card behind', async () => {
    const club = await server.club(2);
    const night = await club.tournament({ games: 2 });
    await server.admin.put(night.pad(2), totals(club.ids, [100])).expect(201);
    const [played, idle] = club.ids.map((id) => `${night.path}/entries/${id}`);
    await server.admin.patch(played, { lastGame: 1 }).expect(409);
    await server.admin.delete(played).expect(409);
    await server.admin.delete(idle).expect(204);
    await server.admin.get(idle).expect(404);
  });
});
