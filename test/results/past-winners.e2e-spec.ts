import { pointersOf } from '../support/client';
import { boardOf, pastWinnersOf } from '../support/past-winners';
import { useServer } from '../support/server';

const server = useServer();

async function clubWith(players, fields?) {
  const club = await server.club(players, fields);
  return { ...club, ...pastWinnersOf(server.admin, club) };
}

const logOf = async (club) => (await server.admin.read(`${club.path}/log`)).items;

it('lists past winners among those that results give, in one list a trophy', async () => {
  const club = await clubWith(['Ann', 'Bo'], { visibility: 'public' });
  const season = await club.season(undefined, { startsOn: '2019-01-01', endsOn: '2019-12-31' });
  await club.played([[100], [90]], { seasonId: season.id, date: '2019-02-01' });
  await club.played([[70], [90]], { trophy: 'Balut Cup', date: '2019-06-01' });
  const { shields, trophies } = await server.anyone.read(`${club.path}/honours`);

  await club.add(2020, 'balut  cup', 'ann');
  await club.add('1998/99', 'Balut Cup', 'Ada Quill');
  await club.add('1998/99', 'Balut Cup', 'Bo');
  await club.add(2001, 'the shield', 'Cy Gone');
  await club.add(2002, null, 'Cy Gone');
  await club.add(1990, 'Anchor Plate', 'Riverside A');
  expect(await boardOf(server.anyone, club)).toEqual([
    'Shield 2019: [Ann]',
    'Shield 2002: Cy Gone',
    'Shield 2001: Cy Gone',
    'Anchor Plate 1990: Riverside A',
    'Balut Cup 2020: [Ann]',
    'Balut Cup 2019: [Bo]',
    'Balut Cup 1998/99: Ada Quill, [Bo]',
  ]);
  expect(await server.anyone.read(`${club.path}/honours`)).toMatchObject({ shields, trophies });
  expect((await server.admin.read(`${club.path}/players`)).items).toHaveLength(2);
});

it('lists nobody twice for a year that has results, and hides nobody else', async () => {
  const club = await clubWith(['Ann', 'Bo']);
  const night = await club.played([[70], [90]], { trophy: 'Cup', date: '2019-06-01' });
  await club.add(2019, 'Cup', 'Bo', { playerId: null });
  await club.add(2019, 'Cup', 'Ann');
  expect(await club.board()).toEqual(['Cup 2019: [Bo]', 'Cup 2019: [Ann]']);
  await server.admin.delete(`${night.path}?force=true`).expect(204);
  expect(await club.board()).toEqual(['Cup 2019: [Ann], Bo']);
});

it('reads years, seasons and dates, and refuses what is none', async () => {
  const club = await clubWith(0);
  const forms = [
    ['1998', 1998, null],
    ['1998-1999', 1999, '1998-1999'],
    ['1999 – 00', 2000, '1999 – 00'],
    ['98/99', 1999, '98/99'],
    ['2003/4', 2004, '2003/4'],
    ['2541', 1998, null],
    ['พ.ศ. ๒๕๔๑', 1998, null],
    ['2541/42', 1999, '1998/99'],
    ['1998-03-12', 1998, '12 March 1998'],
    ['12/3/1998', 1998, '12/3/1998'],
    ['12th Mar 1998', 1998, '12th Mar 1998'],
  ];
  for (const [typed, year, label] of forms) {
    expect(await club.add(typed, 'Cup', `Winner of ${typed}`)).toMatchObject({ year, label });
  }
  for (const year of ['', '98', '1998/2001', '1899', 2200, '1998-02-30', 1998.5, null, 'soon']) {
    const refused = await server.admin.post(club.list, { year, trophy: null, name: 'A' });
    expect([year, refused.status, pointersOf(refused)]).toEqual([year, 422, ['/year']]);
  }
});

it('refuses a win that is listed already, but not a namesake or another date', async () => {
  const twins = [1, 2].map((memberNo) => ({ name: 'Jo', memberNo }));
  const club = await clubWith(twins);
  await club.add('1998/99', 'Cup', 'Ada');
  const again = await server.admin.post(club.list, { year: 1999, trophy: 'CUP', name: 'ada' });
  expect([again.status, again.body.code]).toEqual([409, 'listed-already']);
  for (const date of ['2000-03-01', '2000-09-01']) await club.add(date, 'Cup', 'Ada');
  for (const playerId of club.ids) await club.add(2001, 'Cup', 'Jo', { playerId });
  expect(await club.add(2002, 'Cup', 'Jo')).toMatchObject({ playerId: null });
  expect(await club.board()).toEqual([
    'Cup 2002: Jo',
    'Cup 2001: [Jo], [Jo]',
    'Cup 1 September 2000: Ada',
    'Cup 1 March 2000: Ada',
    'Cup 1998/99: Ada',
  ]);
});

it('edits and deletes a past winner, and the log keeps what it was', async () => {
  const club = await clubWith(['Ann', 'Bo']);
  const { id } = await club.add('1998/99', 'Cup', 'Ann');
  const path = `${club.list}/${id}`;
  await server.admin.patch(path, { year: 1997, trophy: null, playerId: club.ids[1] }).expect(200);
  expect(await server.admin.read(path)).toMatchObject({ year: 1997, label: null, name: 'Bo' });
  await server.admin.patch(path, { name: null }).expect(422);
  await server.admin.delete(path).expect(204);
  await server.admin.get(path).expect(404);
  expect(await club.board()).toEqual([]);

  const [deleted, edited, added] = await logOf(club);
  expect(added.summary).toBe('Added a past winner: Ann, Cup, 1998/99.');
  expect(edited.particulars).toEqual(
    expect.arrayContaining(['Year: 1999 → 1997', 'Trophy: Cup → none', 'Name: Ann → Bo']),
  );
  expect(deleted.summary).toBe('Deleted a past winner: Bo, the Shield, 1997.');
});

it("keeps to its own club's winners and players", async () => {
  const [club, other] = [await clubWith(0), await clubWith(['Ann'])];
  const { id } = await other.add(1998, 'Cup', 'Ann');
  await server.admin.delete(`${club.list}/${id}`).expect(404);
  const winner = { year: 1998, trophy: 'Cup', name: 'Ann', playerId: other.ids[0] };
  expect(pointersOf(await server.admin.post(club.list, winner))).toEqual(['/playerId']);
});

it('links all the wins of a name at once, and unlinks them again', async () => {
  const club = await clubWith(['Ann Lee']);
  const [playerId] = club.ids;
  await club.add(1998, 'Cup', 'A. Tan');
  await club.add(1999, null, 'a. tan');
  await club.add(2000, 'Cup', 'B. Tan');
  const before = await club.board();
  const link = (body) => server.admin.post(`${club.list}/link`, { name: 'A. Tan', ...body });
  await link({ playerId }).expect(200, { changed: 2 });
  await server.admin.patch(`/players/${playerId}`, { name: 'Ann Vane' }).expect(200);
  expect(await club.board()).toEqual([
    'Shield 1999: [Ann Vane]',
    'Cup 2000: B. Tan',
    'Cup 1998: [Ann Vane]',
  ]);
  await link({ playerId: null }).expect(200, { changed: 2 });
  expect(await club.board()).toEqual(before);
  await link({ name: 'Nobody', playerId }).expect(422);
});

it('follows a merge, and outlives its player but not its club', async () => {
  const club = await clubWith(['Ann', 'Annie']);
  const [ann, annie] = club.ids;
  await club.add(1998, 'Cup', 'Ann');
  for (const year of [1998, 1999]) await club.add(year, 'Cup', 'Annie');
  await server.admin.make(`/players/${annie}/merge`, { intoId: ann });
  expect(await club.board()).toEqual(['Cup 1999: [Ann]', 'Cup 1998: [Ann]']);
  await server.admin.delete(`/players/${ann}`).expect(204);
  expect(await club.board()).toEqual(['Cup 1999: Ann', 'Cup 1998: Ann']);

  const { id } = await club.add(2000, 'Cup', 'Bo');
  await server.admin.delete(`${club.path}?force=true`).expect(204);
  expect(await server.sql('SELECT FROM past_winners WHERE id = $1', [id])).toEqual([]);
});

it("anonymises a winner's name, linked or not, and spares a longer one", async () => {
  const club = await clubWith(['Zoë Quist']);
  const [playerId] = club.ids;
  await club.add(1995, 'Cup', 'Z. Vane');
  await server.admin.make(`${club.list}/link`, { name: 'Z. Vane', playerId });
  await club.add(1996, 'Cup', 'zoe quist');
  await club.add(1997, 'Cup', 'Zoë Quist & Bo');
  await club.add(1998, 'Zoë Quist Bowl', 'Bo');
  const { id } = await club.add(1999, 'Cup', 'Zoë Quist');
  await server.admin.delete(`${club.list}/${id}`).expect(204);
  await club.add(2000, 'Cup', 'Mary Zoë Quist');

  const { holders, renamedByDefault } = await server.admin.read(`/players/${playerId}/mentions`);
  expect(holders).toContainEqual({ kind: 'past-winner', name: 'Mary Zoë Quist' });
  const rename = [...renamedByDefault, 'Zoë Quist Bowl'];
  await server.admin.make(`/players/${playerId}/anonymise`, { rename });
  expect(await club.board()).toEqual([
    'Anonymous 1 Bowl 1998: Bo',
    'Cup 2000: Mary Zoë Quist',
    'Cup 1997: Anonymous 1 & Bo',
    'Cup 1996: Anonymous 1',
    'Cup 1995: [Anonymous 1]',
  ]);
  for (const table of ['past_winners', 'log_entries']) {
    const stored = JSON.stringify(await server.sql(`SELECT * FROM ${table}`));
    expect(stored.replaceAll('Mary Zoë Quist', '')).not.toMatch(/quist|Z\. Vane/i);
  }

  await server.admin.post(`${club.list}/link`, { name: 'Bo', playerId }).expect(409);
  expect(await club.add(2001, 'Cup', 'Zoë Quist', { playerId })).toMatchObject({
    name: 'Anonymous 1',
  });
});

it('anonymises a name in another order, beside a title or another winner, and as it once was', async () => {
  const club = await clubWith(['Una Quist']);
  const [playerId] = club.ids;
  for (const [index, name] of ['Quist, Una', 'Mrs Una Quist', 'Una Quist og Bo Ek'].entries()) {
    await club.add(1990 + index, 'Cup', name);
  }
  const { id } = await club.add(1995, 'Cup', 'Una Maiden');
  await server.admin.make(`${club.list}/link`, { name: 'Una Maiden', playerId });
  await server.admin.patch(`${club.list}/${id}`, { name: 'Una Quist' }).expect(200);

  const rename = (win, name) => server.admin.patch(`${club.list}/${win}`, { name }).expect(200);
  await rename((await club.add(1996, 'Cup', 'Una Holm')).id, 'Una Quist');
  await club.add(1989, 'Cup', 'Carl Old');
  for (const name of ['Carl Old', 'Una Quist']) await rename(id, name);

  await server.admin.make(`/players/${playerId}/anonymise`);
  expect(await club.board()).toContain('Cup 1989: Carl Old');
  for (const table of ['past_winners', 'log_entries']) {
    expect(JSON.stringify(await server.sql(`SELECT * FROM ${table}`))).not.toMatch(/Una /);
  }
  expect(await club.board()).toContain('Cup 1990: Anonymous 1');
});

it('gives a win to the player whose name it is changed to, and keeps a link under any other', async () => {
  const club = await clubWith(['Eva Lund', 'Frank Tan']);
  const { id } = await club.add(1995, 'Cup', 'Eva Lnud');
  const playerAs = async (name) =>
    (await server.admin.patch(`${club.list}/${id}`, { name }).expect(200)).body.playerId;
  expect(await playerAs('Eva Lund')).toBe(club.ids[0]);
  expect(await playerAs('Frank Tan')).toBe(club.ids[1]);
  expect(await playerAs('F. Tan')).toBe(club.ids[1]);
});

it('holds 5,000 past winners at most', async () => {
  const club = await clubWith(0);
  await server.sql(
    `INSERT INTO past_winners (id, club_id, year, name, edited)
     SELECT gen_random_uuid(), id, 1998, 'Winner ' || n, false
     FROM clubs, generate_series(1, 4999) n WHERE slug = $1`,
    [club.slug],
  );
  await club.add(1999, 'Cup', 'Ann');
  await server.admin.post(club.list, { year: 2000, trophy: 'Cup', name: 'Bo' }).expect(413);
});
