import { csv, importingClub } from '../support/importing';
import { useServer } from '../support/server';

const server = useServer();

const remove = (night, id) => server.admin.delete(`${night.path}/entries/${id}`).expect(204);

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
