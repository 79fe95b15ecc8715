import { csv, placesOf, workbook } from '../support/importing';
import { pastWinnersOf } from '../support/past-winners';
import { useServer } from '../support/server';

const server = useServer();
const board = (...rows) => csv('Year,Trophy,Winner', ...rows);

async function clubWith(players) {
  const club = await server.club(players);
  const post = (query) => server.admin.post(`${club.path}/imports/honours?${query}`);
  return {
    ...club,
    ...pastWinnersOf(server.admin, club),
    send: (file, query = '') => post(query).type('bin').send(Buffer.from(file)),
    sendWith: (file, choices) =>
      post('').field('choices', JSON.stringify(choices)).attach('file', Buffer.from(file), 'a.csv'),
    read: async (things) => (await server.admin.read(`${club.path}/${things}`)).items,
  };
}

it('imports an old board as it was kept, and makes no player', async () => {
  const club = await clubWith(['Ann Lee', 'Bo']);
  const file = board(
    '1997/98,Balut Shield,Ada Quill',
    '2542,The Shield,ann lee',
    '1998-1999,Cup,Ann Lee & Bo',
    '2000,Cup,"Cy Gone, Di Gone and Ed Gone"',
    '2001,Cup,Fox & Hounds',
    '2002,Cup,Not played (SARS)',
    '2003,Cup,-',
    '2003,Plate,0',
    '2004,Cup,Nobuko Void',
    '2004,Cup,Nobuko Void',
  );
  const dry = await club.send(file, 'dryRun=true');
  expect([dry.body.created.pastWinners, await club.board()]).toEqual([9, []]);

  const { body } = await club.send(file).expect(200);
  expect(body).toMatchObject({ created: { players: 0, pastWinners: 9 }, alreadyStored: 1 });
  expect(body.notes).toContain('Row 7: "Not played (SARS)" is read as no winner.');
  expect(await club.board()).toEqual([
    'Shield 1999: [Ann Lee]',
    'Shield 1997/98: Ada Quill',
    'Cup 2004: Nobuko Void',
    'Cup 2001: Fox & Hounds',
    'Cup 2000: Cy Gone, Di Gone, Ed Gone',
    'Cup 1998-1999: [Ann Lee], [Bo]',
  ]);
  expect(await club.read('players')).toHaveLength(2);
  expect(await club.read('imports')).toMatchObject([{ kind: 'honours', created: body.created }]);
  expect((await club.read('log'))[0].summary).toBe('Imported 9 past winners.');
  expect((await club.send(file)).body).toMatchObject({ id: null, alreadyStored: 10 });
});

it('stores nothing of a file with a fault, and names each', async () => {
  const club = await clubWith(0);
  await club.add(1990, 'Cup', 'Ada Quill');
  const file = board(
    '1998,Cup,Ann',
    'long ago,Cup,Bo',
    '1999,Cup,ditto',
    '1990,Cup,Ada Quil',
    '1997,Cup,450',
  );
  const refused = await club.send(file).expect(422);
  expect(placesOf(refused)).toEqual(['3 Year', '4 Winner', '5 Winner', '6 Winner']);
  expect(refused.body.errors[2].detail).toMatch(/has Ada Quill under Cup for 1990, not Ada Quil\./);
  expect(await club.board()).toEqual(['Cup 1990: Ada Quill']);

  await club.send(board('1990,Cup,Ada Quill / Bo Gone')).expect(200);
  expect(await club.board()).toEqual(['Cup 1990: Ada Quill, Bo Gone']);
});

it('takes back a season that the spreadsheet made a date, and keeps other dates', async () => {
  const club = await clubWith(0);
  const file = await workbook({
    Honours: [
      ['Year', 'Trophy', 'Winner'],
      ['1999/00', 'Cup', 'Ada'],
      [new Date('2003-04-01'), 'Cup', 'Bo'],
      [new Date('2005-11-19'), 'Cup', 'Cy'],
    ],
  });
  await club.send(file).expect(200);
  expect(await club.board()).toEqual([
    'Cup 19 November 2005: Cy',
    'Cup 2003/04: Bo',
    'Cup 1999/00: Ada',
  ]);
});

it('keeps a trophy that is only called a shield apart from the Shield', async () => {
  const club = await clubWith(0);
  await club.tournament({ trophy: 'Balut Shield' });
  await club.send(board('1990,Balut Shield,Ada', '1991,Shield,Bo', '1991,Club Shield,Cy'));
  expect(await club.board()).toEqual([
    'Shield 1991: Bo',
    'Balut Shield 1990: Ada',
    'Club Shield 1991: Cy',
  ]);
});

it('knows former and merged names, and asks about a doubtful one', async () => {
  const club = await clubWith(['Ann Tan', 'Bo', 'Bobby', 'Cy Old', 'Di Young']);
  const [ann, bo, bobby, cy] = club.ids;
  await server.admin.patch(`/players/${ann}`, { name: 'Ann Lee' }).expect(200);
  await server.admin.make(`/players/${bobby}/merge`, { intoId: bo });
  const file = board(
    '1990,Cup,Ann Tan',
    '1991,Cup,Bobby',
    '1992,Cup,"Old, Cy"',
    '1950,Cup,Di Young',
  );
  expect(placesOf(await club.send(file).expect(422))).toEqual(['4 Winner']);

  const names = [{ name: 'Old, Cy', playerId: cy }, { name: 'Di Young' }];
  await club.sendWith(file, { names }).expect(200);
  expect(await club.board()).toEqual([
    'Cup 1992: [Cy Old]',
    'Cup 1991: [Bo]',
    'Cup 1990: [Ann Lee]',
    'Cup 1950: Di Young',
  ]);
});

it("does not bring back an anonymised player's name", async () => {
  const club = await clubWith(['Zuleika']);
  const rows = ['1990,Cup,Zuleika', '1990,Zuleika Bowl,Bo Gone'];
  await club.send(board(...rows)).expect(200);
  await server.admin.make(`/players/${club.ids[0]}/anonymise`, { rename: ['Zuleika Bowl'] });
  await club.send(board(...rows, '1991,Cup,Zuleika & Bo Gone')).expect(200);
  expect(await club.board()).toEqual([
    'Anonymous 1 Bowl 1990: Bo Gone',
    'Cup 1991: [Anonymous 1], Bo Gone',
    'Cup 1990: [Anonymous 1]',
  ]);
  for (const table of ['past_winners', 'log_entries', 'imports', 'players']) {
    expect(JSON.stringify(await server.sql(`SELECT * FROM ${table}`))).not.toMatch(/zuleika/i);
  }
});

it('leaves a correction standing when the file comes again, or is undone', async () => {
  const club = await clubWith(0);
  const file = board('1990,Cup,Ada Quil', '1991,Cup,Bo', '1992,Cup,Cy');
  const { id } = (await club.send(file).expect(200)).body;
  const slip = (await club.read('past-winners')).at(-1);
  await server.admin.patch(`${club.list}/${slip.id}`, { name: 'Ada Quill' }).expect(200);
  expect((await club.send(file)).body).toMatchObject({ id: null, alreadyStored: 3 });

  const foreseen = await server.admin.read(`/imports/${id}/undo`);
  expect(foreseen).toMatchObject({ removed: { pastWinners: 2 }, kept: { pastWinners: 1 } });
  await server.admin.delete(`/imports/${id}`).expect(200, foreseen);
  expect(await club.board()).toEqual(['Cup 1990: Ada Quill']);
});

it("keeps an imported player who has a past win, when the roster's import is undone", async () => {
  const club = await clubWith(0);
  const { id } = await server.admin.make(`${club.path}/imports/players`, csv('Name', 'Ann', 'Bo'));
  await club.add(1990, 'Cup', 'Ann');
  const { body } = await server.admin.delete(`/imports/${id}`).expect(200);
  expect(body.removed).toMatchObject({ players: 1 });
  expect(await club.board()).toEqual(['Cup 1990: [Ann]']);
});

it.each(['csv', 'xlsx'])('exports %s that imports again', async (format) => {
  const roster = [1, 2].map((memberNo) => ({ name: 'Jo', memberNo }));
  const [club, other] = [await clubWith(roster), await clubWith(roster)];
  for (const playerId of club.ids) await club.add('1998/99', null, 'Jo', { playerId });
  await club.add('2000-03-12', 'Cup', '=Fox & Hounds');
  await club.add(2001, 'Cup', 'Ada Quill');
  const { body: file } = await server.admin.get(`${club.list}.${format}`).responseType('blob');
  expect((await club.send(file)).body).toMatchObject({ id: null, alreadyStored: 4 });
  await other.send(file).expect(200);
  expect(await other.board()).toEqual(await club.board());
});

it('refuses a file that would take the club past 5,000 past winners', async () => {
  const club = await clubWith(0);
  const rows = Array.from({ length: 5001 }, (_, index) => `1990,Cup ${index},Ada`);
  await club.send(board(...rows)).expect(413);
});

it('takes a winner of old for nobody on the roster, though two there have the name', async () => {
  const club = await clubWith([1, 2].map((number) => ({ name: 'Ann Lee', memberNo: `${number}` })));
  await club.sendWith(board('1975,Cup,Ann Lee'), { names: [{ name: 'Ann Lee' }] }).expect(200);
  expect(await club.read('past-winners')).toMatchObject([{ name: 'Ann Lee', playerId: null }]);
});
