import { columns, totals } from '../support/club';
import { useServer } from '../support/server';

const server = useServer();

describe('merging', () => {
  it('hands over results, pads in play, prizes and details', async () => {
    const rob = { name: 'Rob Lee', memberNo: '7', email: 'rob@example.test' };
    const club = await server.club([rob, 'Mei', 'Robert Lee']);
    const [from, mei, into] = club.ids;
    const night = await club.tournament({ games: 2, entries: [from, mei] });
    await server.admin.put(night.pad(1), totals(club.ids, [100, 100])).expect(201);
    await server.admin.make(`${night.path}/throw-offs`, { playerIds: [from, mei] });
    await server.admin.make(`${night.path}/prizes`, { name: 'Loudest', playerIds: [from] });
    await server.admin.make(`${night.pad(2)}/start`, { playerIds: [from, mei] });
    await server.admin
      .put(`${night.pad(2)}/turns/a`, { playerId: from, row: 'fours', score: 8 })
      .expect(201);

    await server.admin.post(`/players/${from}/merge`, { intoId: mei }).expect(409);
    const merged = await server.admin.make(`/players/${from}/merge`, { intoId: into });
    expect(merged).toMatchObject({ ...rob, name: 'Robert Lee' });
    await server.admin.get(`/players/${from}`).expect(404);
    expect((await server.admin.read(`${club.path}/players`)).items).toHaveLength(2);
    expect(columns(await night.standings(), 'rank', 'name')).toEqual([
      [1, 'Robert Lee'],
      [2, 'Mei'],
    ]);
    expect(
      (await server.admin.read(`${night.path}/prizes`)).prizes.at(-1).players[0].playerId,
    ).toBe(into);
    expect((await server.admin.read(night.pad(2))).cards[0]).toMatchObject({
      playerId: into,
      score: 8,
    });
    const { items } = await server.admin.read(`${night.pad(1)}/revisions`);
    expect(items.map(({ cards }) => cards[0].name)).toEqual(['Rob Lee', 'Robert Lee']);
  });

  it("takes no other club's player, and not the same one", async () => {
    const [[own], [other]] = [(await server.club(1)).ids, (await server.club(1)).ids];
    for (const intoId of [own, other])
      await server.admin.post(`/players/${own}/merge`, { intoId }).expect(422);
  });
});

it('moves one entry, with its cards, to the player who was meant', async () => {
  const club = await server.club(['Wrong', 'Mei', { name: 'Meant', guest: true }]);
  const [wrong, mei, meant] = club.ids;
  const [earlier, night] = [await club.played([[80]]), await club.played([[100], [90]])];
  const move = (toPlayerId) =>
    server.admin.post(`${night.path}/entries/${wrong}/move`, { toPlayerId });
  await move(mei).expect(409);
  await move(meant).expect(200);
  expect((await night.standings())[0]).toMatchObject({ name: 'Meant', guest: true, score: 100 });
  expect((await server.admin.read(night.pad())).cards[0].name).toBe('Meant');
  expect((await earlier.standings())[0].name).toBe('Wrong');
});
