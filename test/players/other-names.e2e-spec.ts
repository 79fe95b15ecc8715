import { OtherNames1798762600000 } from '../../migrations/1798762600000-other-names';
import { columns } from '../support/club';
import { csv, importingClub } from '../support/importing';
import { useServer } from '../support/server';

const server = useServer();
const edit = async (id, body) =>
  (await server.admin.patch(`/players/${id}`, body).expect(200)).body;
const roster = async (club) => columns(await club.list('players'), 'name', 'otherNames');

it('adds the old name at a rename, lets the list be set, and shows it to secretaries alone', async () => {
  const club = await importingClub(server, ['Ann Berg']);
  const [id] = club.ids;
  expect((await edit(id, { name: 'ann berg' })).otherNames).toEqual([]);
  expect((await edit(id, { name: 'Ann Holm' })).otherNames).toEqual(['ann berg']);
  expect((await edit(id, { name: 'Ann Berg' })).otherNames).toEqual(['Ann Holm']);
  const set = await edit(id, { otherNames: [' Annie ', 'annie', 'ANN BERG'] });
  expect(set.otherNames).toEqual(['Annie']);
  await server.admin.patch(`/players/${id}`, { otherNames: [''] }).expect(422);
  const scorer = await club.join('scorer');
  expect(await scorer.read(`/players/${id}`)).not.toHaveProperty('otherNames');
  const { body } = await club.roster(csv('Name', 'Annie', 'Ann Holm')).expect(200);
  expect(body.newPlayers).toEqual(['Ann Holm']);
});

it('erases them at anonymising, wherever they stand, and an old sheet still finds its players', async () => {
  const club = await importingClub(server, ['Una Quill', 'Una Bell']);
  const file = csv('Date,Player,G1', '2026-03-05,Una Quill,90', '2026-03-05,Una Bell,80');
  await club.results(file).expect(200);
  await edit(club.ids[0], { name: 'Vera Tan' });
  await edit(club.ids[1], { otherNames: ['Una Quill', 'Oona'] });
  await club.roster(csv('Name', 'Newcomer'), 'fileName=From Oona.csv').expect(200);
  await server.admin.make(`/players/${club.ids[1]}/anonymise`);

  const stored = await Promise.all(
    ['players', 'log_entries', 'imports'].map((table) => server.sql(`SELECT * FROM ${table}`)),
  );
  expect(JSON.stringify(stored)).not.toMatch(/Quill|Oona|Una Bell/);
  expect((await club.results(file).expect(200)).body.id).toBeNull();
});

it('keeps them through a merge, and finds the same in the log of an earlier release', async () => {
  const club = await importingClub(server, ['Rob', 'Bob', 'Gone', 'Plain']);
  const [rob, bob, gone] = club.ids;
  await edit(rob, { name: 'Robbie' });
  await edit(bob, { name: 'Robert' });
  await edit(bob, { name: 'ROBERT' });
  await edit(gone, { name: 'Left' });
  await server.admin.make(`/players/${rob}/merge`, { intoId: bob });
  await server.admin.make(`/players/${gone}/anonymise`);
  const expected = [
    ['Anonymous 1', []],
    ['Plain', []],
    ['ROBERT', ['Bob', 'Rob', 'Robbie']],
  ];
  expect(await roster(club)).toEqual(expected);

  await server.sql('ALTER TABLE players DROP other_names; ALTER TABLE seasons DROP import_id');
  await new OtherNames1798762600000().up({ query: server.sql });
  expect(await roster(club)).toEqual(expected);
});
