import { totals } from './support/club';
import { csv, importingClub } from './support/importing';
import { useServer } from './support/server';

const server = useServer();

const enter = (night, entry) => server.admin.make(`${night.path}/entries`, { entries: [entry] });
const remove = (night, id) => server.admin.delete(`${night.path}/entries/${id}`).expect(204);
const seats = async (night) => (await server.admin.read(`${night.path}/draw`)).games;

describe('a removed entry', () => {
  it('comes back with its team, wishes and seats, in whatever order', async () => {
    const club = await server.club(5);
    const [ann, bo, cy] = club.ids;
    const night = await club.tournament({ games: 3 });
    const terms = { team: 'Red', club: 'Oslo', guest: true, keepsTable: 1, apartFrom: [cy] };
    await server.admin.patch(`${night.path}/entries/${ann}`, { ...terms, lastGame: 2 }).expect(200);
    const { games } = await server.admin.make(`${night.path}/draw`);
    const entries = await server.admin.read(`${night.path}/entries`);

    for (const id of [ann, bo]) await remove(night, id);
    for (const playerId of [ann, bo]) await enter(night, { playerId });
    expect(await server.admin.read(`${night.path}/entries`)).toEqual(entries);
    expect(await seats(night)).toEqual(games);
  });

  it('gives way to what is asked for, and to a seat that was filled meanwhile', async () => {
    const club = await server.club(5);
    const [ann, ...others] = club.ids;
    const night = await club.tournament({
      entries: [{ playerId: ann, team: 'Red' }, ...others.slice(1)],
    });
    await server.admin.make(`${night.path}/draw`);
    await remove(night, ann);
    await enter(night, { playerId: others[0] });
    const { games } = await server.admin.make(`${night.path}/draw`, { fromGame: 1 });
    expect((await enter(night, { playerId: ann, team: null })).items[0].team).toBeNull();
    expect(await seats(night)).toEqual(games);
  });

  it('rejoins the game under way, unless their table has finished it', async () => {
    const club = await server.club(8);
    const night = await club.tournament({ games: 2 });
    const { games } = await server.admin.make(`${night.path}/draw`);
    const [[gone, ...played], [slipped]] = games[0].tables.map(({ playerIds }) => playerIds);
    for (const id of [gone, slipped]) await remove(night, id);
    await server.admin.put(night.pad(1, 1), totals(played, [90, 80, 70])).expect(201);

    const fromGameOf = async (playerId) =>
      (await enter(night, { playerId, nextGame: 2 })).items[0].fromGame;
    expect([await fromGameOf(gone), await fromGameOf(slipped)]).toEqual([2, 1]);
    const [first, second] = await seats(night);
    expect([first.tables[1], second]).toEqual([games[0].tables[1], games[1]]);
  });

  it('is restored to a member who took themselves out', async () => {
    const club = await server.club(1);
    const member = await club.join('member');
    await server.admin.patch(`/players/${club.ids[0]}`, { accountId: member.id }).expect(200);
    const entries = [{ playerId: club.ids[0], team: 'Red' }];
    const night = await club.tournament({ date: '2150-01-01', entries });
    await member.delete(`${night.path}/entries/me`).expect(204);
    expect((await member.put(`${night.path}/entries/me`).expect(200)).body.team).toBe('Red');
  });
});

it('lets a member come and go until the first turn', async () => {
  const club = await server.club(2);
  const member = await club.join('member');
  await server.admin.patch(`/players/${club.ids[0]}`, { accountId: member.id }).expect(200);
  const night = await club.tournament({ date: '2150-01-01', entries: [club.ids[1]] });
  const start = (playerIds) => server.admin.make(`${night.pad()}/start`, { playerIds });
  const ownEntry = `${night.path}/entries/me`;

  await start([club.ids[1]]);
  await member.put(ownEntry).expect(200);
  await start(club.ids);
  await member.delete(ownEntry).expect(204);
  await server.admin.get(night.pad()).expect(404);

  await member.put(ownEntry).expect(200);
  await start(club.ids.toReversed());
  const turn = { playerId: club.ids[1], row: 'fours', score: 8 };
  await server.admin.put(`${night.pad()}/turns/a`, turn).expect(201);
  await member.delete(ownEntry).expect(409);
});

it('sends nobody to a pad for a card that was imported', async () => {
  const club = await importingClub(server, ['Ann']);
  const night = await club.tournament();
  await club
    .results(csv('Date,Tournament,Player,Game 1', '2026-03-05,Club night,Ann,90'))
    .expect(200);
  await server.admin.make(`${night.path}/reopen`);
  const { body } = await server.admin.delete(`${night.path}/entries/${club.ids[0]}`).expect(409);
  expect(body.detail).toContain('under Imported results');
  const unplayed = { total: null, reason: 'She was not there' };
  expect((await server.admin.put(`${night.path}/games/1/cards/${club.ids[0]}`, unplayed)).ok).toBe(
    true,
  );
  await remove(night, club.ids[0]);
});

it('enters no record that was merged away', async () => {
  const club = await server.club(['Rob', 'Robert']);
  await server.admin.make(`/players/${club.ids[0]}/merge`, { intoId: club.ids[1] });
  await expect(club.tournament({ entries: [club.ids[0]] })).rejects.toThrow('422');
});

it('lets neither entries nor games take a tournament past its limit of cards', async () => {
  const club = await server.club();
  const roster = ['Name', ...Array.from({ length: 401 }, (_, index) => `Player ${index}`)];
  await server.admin
    .post(`${club.path}/imports/players`)
    .type('text/csv')
    .send(roster.join('\n'))
    .expect(200);
  const entries = (await server.admin.read(`${club.path}/players?limit=500`)).items.map(
    ({ id }) => id,
  );
  await expect(club.tournament({ games: 50, entries })).rejects.toThrow('413');
  const night = await club.tournament({ games: 49, entries });
  await server.admin.patch(night.path, { games: 50 }).expect(413);
});

it('adds no newcomer to the roster when the night is closed', async () => {
  const club = await server.club(1);
  const night = await club.played([[100]]);
  await server.admin.post(`${night.path}/entries/newcomer`, { name: 'Zed' }).expect(409);
  expect((await server.admin.read(`${club.path}/players`)).items).toHaveLength(1);
});

it('tells namesakes apart by their numbers, but not to the public', async () => {
  const roster = [
    { name: 'Ann', memberNo: '7' },
    { name: 'Bo', memberNo: '8' },
  ];
  const club = await server.club(roster, { visibility: 'public' });
  const night = await club.tournament();
  await server.admin.make(`${night.path}/entries/newcomer`, { name: 'Ann', memberNo: '9' });
  const phone = await night.link();
  for (const path of ['draw', 'progress', 'tables/1', 'entries']) {
    const numbers = async (reader) => {
      const { players, items } = await reader.read(`${night.path}/${path}`);
      return (players ?? items).map(({ memberNo }) => memberNo);
    };
    expect(await numbers(phone)).toEqual(['7', '9', undefined]);
    expect(await numbers(server.anyone)).toEqual([undefined, undefined, undefined]);
  }
});
