import { addCategory } from '../support/categories';
import { columns } from '../support/club';
import { useServer } from '../support/server';

const server = useServer();

it('keeps the nights of a novice who moves up, and reaches the open one', async () => {
  const { admin } = server;
  const club = await server.club(['Ann', 'Bo', 'Cy']);
  const [, bo, cy] = club.ids;
  const season = await club.season({ method: 'placings', placingPoints: [10, 6, 3] });
  const novices = await addCategory(admin, club, 'Novices', [bo, cy]);
  const first = await club.played([[120], [110], [100]], { seasonId: season.id });
  const open = await club.tournament();
  await admin.patch(`/players/${bo}`, { categoryIds: [] }).expect(200);
  await club.played([[120], [110], [100]], { seasonId: season.id, date: '2026-04-02' });

  expect([await novices.at(first), await novices.at(open)]).toEqual([['Bo', 'Cy'], ['Cy']]);
  const table = ({ standings }) => columns(standings, 'name', 'events', 'value');
  expect(table(await season.shield())[0]).toEqual(['Ann', 2, 20]);
  expect(table(await novices.shield(season))).toEqual([
    ['Cy', 2, 16],
    ['Bo', 1, 10],
  ]);
});

it('fills the Shield of a category made in mid-season, and takes that back', async () => {
  const { admin } = server;
  const club = await server.club(['Ann', 'Bo']);
  const season = await club.season({ method: 'total' });
  await club.played([[50], [110]], { seasonId: season.id, date: '2026-02-05' });
  await club.played([[100], [110]], { seasonId: season.id, date: '2026-03-05' });
  const ladies = await addCategory(admin, club, 'Ladies', [club.ids[0]]);
  const values = async () => columns((await ladies.shield(season)).standings, 'name', 'value');
  const asked = { inCategory: true, since: '2026-03-05', until: '2026-12-31' };

  const { players } = await admin.make(`${ladies.path}/backdatings/preview`, asked);
  expect(columns(players, 'name', 'tournaments', 'first')).toEqual([['Ann', 1, '2026-03-05']]);
  expect(await values()).toEqual([]);
  const { id } = await admin.make(`${ladies.path}/backdatings`, asked);
  expect(await values()).toEqual([['Ann', 100]]);
  await admin.delete(`${ladies.path}/backdatings/${id}`).expect(204);
  expect(await values()).toEqual([]);
});
