import { columns, totals } from '../support/club';
import { useServer } from '../support/server';
import { INTERPORT, teamNight } from '../support/teams';

const server = useServer();

it('takes a team sheet in once, corrects it, and undoes each step with its guests', async () => {
  const night = await teamNight(server, await server.club(['Ann', 'Bo']));
  const { body: preview } = await night.sheet(INTERPORT, {}, 'dryRun=true').expect(200);
  expect(preview.players.map(({ outcome }) => outcome).join()).toBe(
    'entered,entered,new-guest,new-guest',
  );
  expect(await night.guests()).toEqual([]);

  await night.sheet(INTERPORT).expect(200);
  const sides = INTERPORT.slice(1).map((line) => line.replaceAll(',', '/'));
  expect(await night.sides()).toEqual(sides);
  expect(await night.guests()).toEqual(['Cy', 'Di']);
  expect((await night.sheet(INTERPORT).expect(200)).body.changeId).toBeNull();

  const corrected = [...INTERPORT.slice(0, 2), 'Bo,Hill A,Harbour', 'Cy,Hill A,Hill'];
  const { body } = await night.sheet(corrected).expect(200);
  expect(body.players[1]).toMatchObject({ outcome: 'moved', formerTeam: 'Harbour A' });
  expect(columns(body.notOnSheet, 'name', 'team')).toEqual([['Di', 'Hill A']]);
  await night.sheet(corrected, { remove: [body.notOnSheet[0].playerId] }).expect(200);
  expect(await night.entries()).toHaveLength(3);

  await night.undo();
  await night.undo();
  expect(await night.sides()).toEqual(sides);
  expect(await night.undo()).toMatchObject({ removedEntries: 4, removedGuests: 2 });
  expect([await night.sides(), await night.guests()]).toEqual([[], []]);
  expect((await night.state()).latest).toBeNull();
});

it('keeps a throw-off through a renaming, and refuses a move that another desk has overtaken', async () => {
  const club = await server.club(['Ann', 'Bo']);
  const night = await teamNight(server, club);
  await night.sheet(['Reds: Ann', 'Blues: Bo']).expect(200);
  await server.admin.put(night.pad(), totals(club.ids, [90, 90])).expect(201);
  await server.admin.make(`${night.path}/throw-offs`, { teams: ['Reds', 'Blues'] });
  const ranks = async () =>
    columns((await server.admin.read(`${night.path}/standings`)).teams, 'team', 'rank').join(' ');
  const rename = (name) => server.admin.patch(`${night.path}/teams`, { team: 'Reds', name });
  await rename('blues').expect(409);
  await rename('Sharks').expect(200);
  expect(await ranks()).toBe('Sharks,1 Blues,2');

  const [ann, bo] = club.ids;
  await night
    .move({ playerId: bo, team: 'Reds' }, { playerId: ann, team: 'Blues', seenTeam: 'Reds' })
    .expect(409);
  await night.undo();
  expect(await ranks()).toBe('Reds,1 Blues,2');
});
