import { useServer } from '../support/server';

const server = useServer();
const names = ({ items }) => items.map((player) => player.name);

it('refuses a namesake, however typed, without a member number of their own', async () => {
  const club = await server.club([{ name: 'José Tan', memberNo: '1' }, 'Other']);
  const add = (body) => server.admin.post(`${club.path}/players`, body);
  for (const name of ['josé  TAN ', 'Jose\u0301 Tan', 'José\u00a0Tan\u200b']) {
    await add({ name }).expect(409);
  }
  await add({ name: 'José Tan', memberNo: 1 }).expect(409);
  const { body } = await add({ name: 'José Tan', memberNo: '2' }).expect(201);
  await server.admin.patch(`/players/${body.id}`, { memberNo: null }).expect(409);
  await server.admin.patch(`/players/${club.ids[1]}`, { name: 'JOSÉ TAN' }).expect(409);
});

it('refuses a member number that a spreadsheet could not tell from another', async () => {
  const club = await server.club([
    { name: 'Bond', memberNo: '007' },
    { name: 'Mei', memberNo: 'A1' },
  ]);
  const add = (memberNo) => server.admin.post(`${club.path}/players`, { name: 'New', memberNo });
  expect((await add('7').expect(409)).body.detail).toBe(
    'Bond has member number 007, which counts as the same as 7.',
  );
  for (const memberNo of ['07', '7.0', 'a1']) await add(memberNo).expect(409);
  await server.admin.patch(`/players/${club.ids[1]}`, { memberNo: 7 }).expect(409);
  await server.admin.patch(`/players/${club.ids[0]}`, { memberNo: '7' }).expect(200);
  await add('70').expect(201);
});

it('searches whatever the case and accents, and takes % and _ as themselves', async () => {
  const club = await server.club(['Søren Ødegård', 'Nguyễn Văn Đức', 'สมชาย', '100% Al']);
  const search = async (q) =>
    names(await server.admin.read(`${club.path}/players?q=${encodeURIComponent(q)}`));
  expect(await search('ODEGARD')).toEqual(['Søren Ødegård']);
  expect(await search('nguyen van duc')).toEqual(['Nguyễn Văn Đức']);
  expect(await search('ชาย')).toEqual(['สมชาย']);
  expect(await search('%')).toEqual(['100% Al']);
  expect(await search('_')).toEqual([]);
});

it('pages by name, and a player added meanwhile shifts nothing', async () => {
  const club = await server.club(['Dee', 'bo', 'Émile', 'Cy']);
  const first = await server.admin.read(`${club.path}/players?limit=2`);
  await server.admin.make(`${club.path}/players`, { name: 'Ann' });
  const second = await server.admin.read(`${club.path}/players?limit=2&cursor=${first.next}`);
  expect([names(first), names(second), second.next]).toEqual([
    ['bo', 'Cy'],
    ['Dee', 'Émile'],
    null,
  ]);
});

it('shows an email only to those who run the club', async () => {
  const club = await server.club([{ name: 'Mei', email: 'Mei@Example.test' }]);
  const emailFor = async (role) =>
    (await (await club.join(role)).read(`/players/${club.ids[0]}`)).email;
  expect(await emailFor('secretary')).toBe('mei@example.test');
  expect(await emailFor('scorer')).toBeUndefined();
});

it('deletes a player who is only entered, and never one with a card', async () => {
  const club = await server.club(2);
  await club.played([[100]]);
  const coming = await club.tournament();
  await server.admin.make(`${coming.path}/draw`);
  await server.admin.delete(`/players/${club.ids[0]}`).expect(409);
  await server.admin.delete(`/players/${club.ids[1]}`).expect(204);
  const { games } = await server.admin.read(`${coming.path}/draw`);
  expect(games[0].tables).toEqual([{ table: 1, playerIds: [club.ids[0]] }]);
});

it("keeps a team's no-show, since the team's size decides its result", async () => {
  const club = await server.club(2);
  await club.played([[100]], { entries: club.ids.map((playerId) => ({ playerId, team: 'A' })) });
  await server.admin.delete(`/players/${club.ids[1]}`).expect(409);
});
