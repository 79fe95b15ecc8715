import { columns, totals } from './support/club';
import { useServer } from './support/server';

const server = useServer();

describe('merging', () => {
  it('hands over results, pads in play, prizes and details', async () => {
    const rob = { name: 'Rob Lee', memberNo: '7', email: 'rob@example.test' };
    const club = await server.club([rob, 'Mei', 'Robert Lee']);
    const [from, mei, into] = club.ids;
    const night = await club.tournament({ games: 2, entries: [from, mei] });
    await server.admin.put(night.pad(1), totals(club.ids, [100, 100]));
    await server.admin.make(`${night.path}/throw-offs`, { playerIds: [from, mei] });
    await server.admin.make(`${night.path}/prizes`, { name: 'Loudest', playerIds: [from] });
    await server.admin.make(`${night.pad(2)}/start`, { playerIds: [from, mei] });
    await server.admin.put(`${night.pad(2)}/turns/a`, { playerId: from, row: 'fours', score: 8 });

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

it('anonymises a player under every name that they had, and spares others', async () => {
  const zoe = { name: 'Zoë Quist', email: 'zq@example.test', memberNo: 'ZQ-1' };
  const club = await server.club([zoe, 'Zoë Quistorp', 'Zozo']);
  const [id, , twin] = club.ids;
  const account = await club.join('secretary', 'Z. Quist');
  const night = await club.tournament({ entries: club.ids.slice(0, 2) });
  const pad = {
    ...totals(club.ids, [100, 90]),
    scorer: 'ZOË QUIST',
    reason: 'Zozo and Zoë Quistorp agree',
  };
  await account.put(night.pad(), pad).expect(201);
  await server.admin.make(`/players/${twin}/merge`, { intoId: id });
  const edit = {
    name: 'Zoë Vane',
    email: 'zv@example.test',
    memberNo: 'ZQ-2',
    accountId: account.id,
  };
  await server.admin.patch(`/players/${id}`, edit).expect(200);

  await account.make(`/players/${id}/anonymise`);
  expect(columns(await night.standings(), 'name', 'score')).toEqual([
    ['Anonymous 1', 100],
    ['Zoë Quistorp', 90],
  ]);
  const [revision] = (await server.admin.read(`${night.pad()}/revisions`)).items;
  expect(revision.reason).toBe('Anonymous 1 and Zoë Quistorp agree');
  for (const table of ['players', 'log_entries', 'pads', 'pad_revisions']) {
    const stored = JSON.stringify(await server.sql(`SELECT * FROM ${table}`));
    expect(stored).not.toMatch(/quist\b|Vane|Zozo|z[qv]@|ZQ-\d"/i);
  }
  await server.admin.patch(`/players/${id}`, { name: 'Back again' }).expect(409);
});

it('anonymises a short name without touching words and names that only hold it', async () => {
  const club = await server.club(['May', 'José Núñez']);
  const scorer = await club.join('scorer', 'May Jones');
  const night = await club.tournament({ name: 'May Cup' });
  await scorer.put(night.pad(), {
    ...totals(club.ids, [90]),
    scorer: 'jose nunez',
    reason: 'May may recount',
  });
  await server.admin.make(`${night.path}/prizes`, { name: 'José Núñez: first Balut' });
  for (const id of club.ids) await server.admin.make(`/players/${id}/anonymise`);

  expect((await scorer.read(`${night.pad()}/revisions`)).items).toMatchObject([
    { by: 'May Jones', scorer: 'Anonymous 2', reason: 'Anonymous 1 may recount' },
  ]);
  expect((await scorer.read(`${night.path}/prizes`)).prizes.at(-1).name).toBe(
    'Anonymous 2: first Balut',
  );
  expect(JSON.stringify(await server.admin.read(`${club.path}/log`))).toContain('in May Cup');
});

describe('a member whose account is linked', () => {
  async function linked() {
    const club = await server.club(['Mei', 'Bo']);
    const member = await club.join('member');
    await member.get(`${club.path}/players/me`).expect(404);
    await server.admin.patch(`/players/${club.ids[0]}`, { accountId: member.id }).expect(200);
    return { club, member };
  }

  it('finds their own player, and is linked to no other', async () => {
    const { club, member } = await linked();
    expect((await member.read(`${club.path}/players/me`)).name).toBe('Mei');
    await server.admin.patch(`/players/${club.ids[1]}`, { accountId: member.id }).expect(409);
    await server.admin.delete(`${club.path}/members/${member.id}`).expect(204);
    expect((await server.admin.read(`/players/${club.ids[0]}`)).accountId).toBeNull();
    await server.admin.patch(`/players/${club.ids[0]}`, { accountId: member.id }).expect(422);
  });

  it('enters and leaves a coming tournament, until it is drawn', async () => {
    const { club, member } = await linked();
    const past = await club.tournament({ entries: [], date: '2020-01-01' });
    await member.put(`${past.path}/entries/me`).expect(409);
    const night = await club.tournament({
      entries: [],
      date: (await member.read(club.path)).today,
    });
    const me = `${night.path}/entries/me`;
    await member.put(me).expect(200);
    await member.delete(me).expect(204);
    expect((await member.read(`${night.path}/entries`)).items).toEqual([]);
    await member.put(me).expect(200);
    await server.admin.make(`${night.path}/draw`);
    await member.delete(me).expect(409);
  });
});
