import { columns } from '../support/club';
import { csv, importingClub, placesOf } from '../support/importing';
import { useServer } from '../support/server';

const server = useServer();
const mark = (club, playerIds, left = true) =>
  server.admin.patch(`${club.path}/players`, { playerIds, left });
const leaversOf = async (club) =>
  (await server.admin.read(`${club.path}/players`)).items
    .filter(({ left }) => left)
    .map(({ name }) => name);
const undoLatest = async (club) => {
  const [{ id }] = await club.list('imports');
  await server.admin.delete(`/imports/${id}`).expect(200);
};

it('keeps every result, Shield and honour of one who has left, and still lists them', async () => {
  const club = await server.club(['Ann', 'Bo']);
  const season = await club.season({ method: 'total' });
  const night = await club.played([[165], [100]], { seasonId: season.id, trophy: 'Cup' });
  const paths = [
    ...[season.path, night.path].map((path) => `${path}/standings`),
    ...['honours', 'records', 'wall', 'nights', 'home'].map((part) => `${club.path}/${part}`),
    `/players/${club.ids[0]}/career`,
  ];
  const readAll = () => Promise.all(paths.map((path) => server.admin.read(path)));
  const before = await readAll();
  await server.admin.patch(`/players/${club.ids[0]}`, { left: true }).expect(200);
  expect(await readAll()).toEqual(before);
  const { items } = await server.admin.read(`${club.path}/players`);
  expect(columns(items, 'name', 'left')).toEqual([
    ['Ann', true],
    ['Bo', false],
  ]);
});

it('marks many at once or none, and answers and logs only those who changed', async () => {
  const club = await server.club(['Ann', 'Bo', 'Cy']);
  const [ann, bo, cy] = club.ids;
  const stranger = (await server.club(1)).ids[0];
  await mark(club, [ann, stranger]).expect(422);
  expect(await leaversOf(club)).toEqual([]);

  await mark(club, [ann]).expect(200);
  expect((await mark(club, [cy, ann, bo, bo])).body).toEqual({ playerIds: [bo, cy], left: true });
  await mark(club, [ann]).expect(200);
  await mark(club, [bo], false).expect(200);
  expect(await leaversOf(club)).toEqual(['Ann', 'Cy']);
  const { items } = await server.admin.read(`${club.path}/log?limit=3`);
  expect(
    items.map(({ summary, players }) => [summary, ...players.map(({ name }) => name)]),
  ).toEqual([
    ['Brought back to the club.', 'Bo'],
    ['Marked as having left the club.', 'Bo', 'Cy'],
    ['Marked as having left the club.', 'Ann'],
  ]);
});

it('says when each last played, and where they are expected', async () => {
  const club = await server.club(['Ann', 'Bo', 'Cy', 'Dee']);
  const [ann, bo, cy] = club.ids;
  await club.played([[100]], { date: '2024-05-01', entries: [ann, bo] });
  await club.played([[100], [90]], { date: '2019-02-01' });
  const { id } = await club.tournament({ date: '2090-01-01', entries: [cy] });
  expect((await server.admin.read(`${club.path}/attendance`)).players).toEqual([
    { playerId: ann, lastPlayed: '2024-05-01', comingNights: [] },
    { playerId: bo, lastPlayed: '2019-02-01', comingNights: [] },
    {
      playerId: cy,
      lastPlayed: null,
      comingNights: [{ id, name: 'Club night', date: '2090-01-01' }],
    },
  ]);
});

it("keeps a leaver's sign-up, and their mark when they are checked in", async () => {
  const club = await server.club(['Ann', 'Bo']);
  const [ann] = club.ids;
  const { today } = await server.admin.read(club.path);
  const night = await club.tournament({ date: today, entries: [] });
  await server.admin.put(`${night.path}/sign-ups/${ann}`);
  await mark(club, club.ids);
  expect((await server.admin.read(`${club.path}/attendance`)).players).toMatchObject([
    { playerId: ann, comingNights: [{ id: night.id }] },
  ]);

  await server.admin.make(`${night.path}/entries`, { entries: [{ playerId: ann }] });
  expect(await leaversOf(club)).toEqual(['Ann', 'Bo']);
});

it('has two merged records left only where both had left', async () => {
  const club = await server.club(['Ann', 'Anne', 'Bo', 'Bob']);
  const [ann, anne, bo, bob] = club.ids;
  await mark(club, [ann, bo, bob]);
  await server.admin.make(`/players/${anne}/merge`, { intoId: ann });
  await server.admin.make(`/players/${bob}/merge`, { intoId: bo });
  expect(await leaversOf(club)).toEqual(['Bo']);
});

it.each(['csv', 'xlsx'])('keeps the mark through a roster exported as %s', async (format) => {
  const club = await server.club(['Ann', 'Bo']);
  await mark(club, [club.ids[1]]);
  const file = await server.admin.get(`${club.path}/players.${format}`).responseType('blob');
  const other = await importingClub(server);
  await other.roster(file.body).expect(200);
  expect(await leaversOf(other)).toEqual(['Bo']);
});

it('reads a date or a year under Left as yes, and asks about other words', async () => {
  const club = await importingClub(server);
  const rows = ['Ann,2019', 'Bo,3/4/21', 'Cy,', 'Dee,-', 'Eve,no', 'Fay,Left', 'Gus,0'];
  expect(placesOf(await club.roster(csv('Name,Left', ...rows, 'Hal,maybe')))).toEqual(['9 Left']);
  await club.roster(csv('Name,Left', ...rows)).expect(200);
  expect(await leaversOf(club)).toEqual(['Ann', 'Bo', 'Fay']);
});

it("takes an import's marks back with it, but for those set by hand since", async () => {
  const club = await importingClub(server, ['Ann', 'Bo', 'Cy']);
  const [, bo, cy] = club.ids;
  await mark(club, [cy]);
  await club.roster(csv('Name,Left', 'Ann,yes', 'Bo,yes', 'Cy,no')).expect(200);
  await mark(club, [bo], false);
  await mark(club, [bo]);
  await undoLatest(club);
  expect(await leaversOf(club)).toEqual(['Bo', 'Cy']);
});

it("gives a leaver their old results, and undoes an import's players though marked", async () => {
  const club = await importingClub(server, ['Ann']);
  await mark(club, club.ids);
  await club
    .results(csv('Date,Player,Game 1', '2026-01-05,Ann,100', '2026-01-05,Zed,90'))
    .expect(200);
  expect([await club.shield(), await leaversOf(club)]).toEqual([{ Ann: 100, Zed: 90 }, ['Ann']]);
  await mark(club, [(await club.list('players'))[1].id]);
  await undoLatest(club);
  expect(columns(await club.list('players'), 'name')).toEqual([['Ann']]);
});
