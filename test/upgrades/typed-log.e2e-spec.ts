import { TypedLog1798762400000 } from '../../migrations/1798762400000-typed-log';
import { columns, totals } from '../support/club';
import { useServer } from '../support/server';

const server = useServer();

it("finds whose each name is in an earlier log, so that anonymising erases the player's alone", async () => {
  const club = await server.club(['Una Bell', { name: 'Tom', guest: true }]);
  const [una, tom] = [await club.join('scorer', 'Una Bell'), await club.join('secretary', 'Tom')];
  await tom.patch(`/players/${club.ids[0]}`, { accountId: una.id }).expect(200);
  const tournament = await club.tournament();
  await una.put(tournament.pad(), totals(club.ids, [90, 80])).expect(201);
  await tom.patch(`${club.path}/members/${una.id}`, { role: 'member' }).expect(200);
  await tom.delete(`${club.path}/members/${una.id}`).expect(204);
  const readLog = async () => (await server.admin.read(`${club.path}/log`)).items;
  const before = await readLog();

  // As release 0.1.0 stored it: sentences and names.
  for (const { version, summary } of before) {
    await server.sql('UPDATE log_entries SET summary = $2 WHERE version = $1', [version, summary]);
  }
  await server.sql(`
    ALTER TABLE log_entries DROP by_account_id, DROP parameters;
    ALTER TABLE pad_revisions DROP by_account_id`);
  await new TypedLog1798762400000().up({ query: server.sql });
  expect(await readLog()).toEqual(before);

  for (const id of club.ids) await server.admin.make(`/players/${id}/anonymise`);
  const ofMembers = (await readLog()).filter(({ action }) => action.startsWith('member.'));
  expect(columns(ofMembers, 'by', 'summary')).toEqual([
    ['Tom', 'Removed Anonymous 1 from the club.'],
    ['Tom', 'Made Anonymous 1 a member.'],
    ['Tom', 'Accepted an invitation as a secretary.'],
    ['Anonymous 1', 'Accepted an invitation as a scorer.'],
  ]);
  const { items } = await server.admin.read(`${tournament.pad()}/revisions`);
  expect(items).toMatchObject([{ by: 'Anonymous 1' }]);
});
