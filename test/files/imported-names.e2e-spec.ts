import { columns } from '../support/club';
import { csv, importingClub, placesOf } from '../support/importing';
import { useServer } from '../support/server';

const server = useServer();
const sheet = (...rows) => csv('Date,Player,Game 1', ...rows.map((row) => `2026-${row}`));
const ok = async (request) => (await request.expect(200)).body;
const questions = async (request) =>
  (await request.expect(422)).body.errors.map(({ row, pointer }) => `${row} ${pointer}`);
const choose = (club, file, ...names) => club.results(file, undefined, { names });
const roster = async (club) => columns(await club.list('players'), 'name', 'otherNames');
const edit = (id, body) => ok(server.admin.patch(`/players/${id}`, body));
const undo = ({ id }) => ok(server.admin.delete(`/imports/${id}`));

describe('a former name', () => {
  it("keeps its holder's old rows, and gives new ones to whoever has it now", async () => {
    const club = await importingClub(server, ['Ingrid Berg']);
    const march = ['03-05,Ingrid Berg,100'];
    await ok(club.results(sheet(...march)));
    await edit(club.ids[0], { name: 'Ingrid Holm' });
    const april = [...march, '04-02,ingrid berg,50'];
    await ok(club.results(sheet(...april)));
    expect(await club.shield()).toEqual({ 'Ingrid Holm': 150 });

    await server.admin.make(`${club.path}/players`, { name: 'Ingrid Berg' });
    const may = sheet(...april, '05-07,Ingrid Berg,70', '05-07,Ingrid Holm,30');
    await ok(club.results(may));
    expect((await ok(club.results(may))).id).toBeNull();
    expect(await club.shield()).toEqual({ 'Ingrid Holm': 180, 'Ingrid Berg': 70 });
    const changed = await club.results(sheet('03-05,Ingrid Berg,101')).expect(422);
    expect(changed.body.detail).toContain(
      'Ingrid Holm, who had this name, has other scores that day',
    );
  });

  it('gives a row to the new holder who is chosen, though the old one played that day', async () => {
    const club = await importingClub(server, ['Ann Lee']);
    await ok(club.results(sheet('03-05,Ann Lee,100')));
    await edit(club.ids[0], { name: 'Ann Holm' });
    const { id } = await server.admin.make(`${club.path}/players`, { name: 'Ann Lee' });
    await ok(club.results(sheet('03-05,Ann Lee,100', '03-05,Ann Holm,100')));
    expect(await club.shield()).toEqual({ 'Ann Holm': 100, 'Ann Lee': 100 });

    await ok(club.results(sheet('04-02,Ann Holm,50')));
    const afternoon = csv('Date,Tournament,Player,G1', '2026-04-02,Afternoon,Ann Lee,120');
    expect(await questions(club.results(afternoon))).toEqual(['2 /choices/names']);
    await ok(choose(club, afternoon, { name: 'Ann Lee', playerId: id }));
    expect(await club.shield()).toEqual({ 'Ann Holm': 150, 'Ann Lee': 220 });
  });

  it('is named in the report, and outlives the undoing of the import that first gave it', async () => {
    const club = await importingClub(server, ['Ann Lee']);
    const first = await ok(
      choose(club, sheet('03-05,Annie Lee,100'), { name: 'Annie Lee', playerId: club.ids[0] }),
    );
    await edit(club.ids[0], { name: 'Annie Lee' });
    await ok(club.results(sheet('04-02,Annie Lee,110')));
    await edit(club.ids[0], { name: 'Annie Holm' });
    await undo(first);
    const { notes } = await ok(club.results(sheet('04-02,Annie Lee,110', '05-07,Annie Lee,1')));
    expect(notes).toEqual([expect.stringContaining('"Annie Lee" is read as Annie Holm')]);
    expect(await club.shield()).toEqual({ 'Annie Holm': 111 });
  });

  it('is asked about in a roster that has its holder too', async () => {
    const club = await importingClub(server, ['Ingrid Berg']);
    await edit(club.ids[0], { name: 'Ingrid Holm' });
    const file = csv('Name', 'Ingrid Holm', 'Ingrid Berg');
    expect(await questions(club.roster(file))).toEqual(['3 /choices/names']);
    expect((await ok(club.roster(file, 'doubtfulNames=new'))).newPlayers).toEqual(['Ingrid Berg']);
  });
});

describe('a name that is another but for its order or its marks', () => {
  it.each([
    ['Ann Lee', '"Lee, Ann"'],
    ['Ann Lee', 'Ann Lee*'],
    ['Ann Lee', 'Ann Lee (G)'],
    ['Ann Lee', 'ann lee (gæst)'],
    ['Lee, Ann', 'Ann Lee'],
    ['Ann Lee (guest)', 'Ann Lee'],
  ])('is asked about once: %s and %s', async (known, typed) => {
    const file = [`03-05,${typed},90`, `04-02,${typed},80`];
    const club = await importingClub(server, [known]);
    const dryRun = club.results(sheet(...file), 'ruleSet=stc&dryRun=true');
    expect(await questions(dryRun)).toEqual(['2 /choices/names']);
    const empty = await importingClub(server);
    expect(await questions(empty.results(sheet(...file, `05-07,"${known}",70`)))).toHaveLength(1);
  });

  it('is remembered once chosen, until the imports that rest on it are undone', async () => {
    const club = await importingClub(server, ['Ann Lee', 'Robert Tan']);
    const march = ['03-05,"Lee, Ann",90', '03-05,Rob Tan,80'];
    const names = [
      { name: 'Lee, Ann', playerId: club.ids[0] },
      { name: 'Rob Tan', sameAs: 'Robert Tan' },
    ];
    const first = await ok(choose(club, sheet(...march), ...names));
    expect(first).toMatchObject({ created: { players: 0 }, updatedPlayers: 2, similarNames: [] });
    const second = await ok(club.results(sheet(...march, '04-02,Rob Tan,5')));
    expect(await club.shield()).toEqual({ 'Ann Lee': 90, 'Robert Tan': 85 });
    expect(JSON.stringify(await server.sql('SELECT undoing FROM imports'))).not.toMatch(/Rob Tan/);

    expect((await undo(first)).restored.players).toBe(1);
    expect(await roster(club)).toEqual([
      ['Ann Lee', []],
      ['Robert Tan', ['Rob Tan']],
    ]);
    await undo(second);
    expect((await roster(club))[1]).toEqual(['Robert Tan', []]);
  });

  it('is settled for a whole file by doubtfulNames, and needs no choice beside its Member No', async () => {
    const club = await importingClub(server, [{ name: 'Ann Lee', memberNo: '7' }]);
    const file = sheet('03-05,Ann Lee*,90');
    const apart = await ok(club.results(file, 'ruleSet=stc&doubtfulNames=new&dryRun=true'));
    expect(apart.newPlayers).toEqual(['Ann Lee*']);
    await ok(club.results(file, 'ruleSet=stc&doubtfulNames=known'));
    await ok(club.results(csv('Date,Player,Member No,G1', '2026-04-02,"Lee, Ann",7,10')));
    expect(await club.shield()).toEqual({ 'Ann Lee': 100 });
  });

  it('with no twin keeps its comma and loses its marks, and (G) makes a guest', async () => {
    const club = await importingClub(server);
    const file = sheet(
      '03-05,"Lee, Jr.",90',
      '03-05,"Ng, Al",80',
      '03-05,Kai (G),70',
      '03-05,Mo*,60',
    );
    await ok(club.results(file));
    expect((await ok(choose(club, file, { name: 'Kai (G)' }))).id).toBeNull();
    expect(columns(await club.list('players'), 'name', 'guest', 'otherNames')).toEqual([
      ['Kai', true, ['Kai (G)']],
      ['Lee, Jr.', false, []],
      ['Mo', false, ['Mo*']],
      ['Ng, Al', false, []],
    ]);
    expect(await club.shield()).toEqual({ 'Lee, Jr.': 90, 'Ng, Al': 80, Mo: 60 });
  });

  it('makes a member a guest only on the night that is marked', async () => {
    const club = await importingClub(server);
    const file = sheet('03-05,Kai (G),70', '04-02,Kai,60');
    await ok(choose(club, file, { name: 'Kai (G)', sameAs: 'Kai' }));
    expect(await club.shield()).toEqual({ Kai: 60 });
    await club.tournament({ date: '2026-05-07', entries: [(await club.list('players'))[0].id] });
    const { body } = await club.results(sheet('05-07,Kai (G),50')).expect(422);
    expect(body.detail).toContain('as a member, and the file has a guest');
  });

  it('counts a guest of the first file once she has lost her mark, or says why not', async () => {
    const club = await importingClub(server);
    await ok(club.results(sheet('03-05,Kai (G),70')));
    const alone = await ok(club.results(sheet('04-02,Kai,60'), 'ruleSet=stc&dryRun=true'));
    expect(alone.notes).toEqual([expect.stringContaining('Kai is a guest on the roster')]);
    await ok(club.results(sheet('03-05,Kai (G),70', '04-02,Kai,60')));
    expect(await club.shield()).toEqual({ Kai: 60 });
  });

  it("adds up a roster's two rows", async () => {
    const club = await importingClub(server);
    const file = csv('Name,Email', '"Lee, Ann",ann@example.test', 'Ann Lee,');
    expect(await questions(club.roster(file))).toEqual(['2 /choices/names']);
    await ok(club.roster(file, '', { names: [{ name: 'Lee, Ann', sameAs: 'Ann Lee' }] }));
    expect((await ok(club.roster(file))).id).toBeNull();
    expect(await club.list('players')).toMatchObject([
      { name: 'Ann Lee', email: 'ann@example.test', otherNames: ['Lee, Ann'] },
    ]);
  });
});

it('reports close spellings after a real import, but not names that differ in their digits', async () => {
  const club = await importingClub(server, ['Mei Chan', 'Player 11']);
  const report = await ok(club.roster(csv('Name', 'Mei Chen', 'Player 12')));
  expect(report.similarNames).toEqual([{ name: 'Mei Chen', closeTo: 'Mei Chan' }]);
});

it('settles namesakes by a choice, and leaves each their own old rows', async () => {
  const club = await importingClub(server, [
    { name: 'Al', memberNo: '1' },
    { name: 'Al', memberNo: '2' },
  ]);
  await ok(choose(club, sheet('03-05,Al,90'), { name: 'Al', playerId: club.ids[0] }));
  const april = sheet('03-05,Al,90', '04-02,Al,80');
  expect(await questions(club.results(april))).toEqual(['3 /choices/names']);
  await ok(choose(club, april, { name: 'Al', playerId: club.ids[1] }));
  const { standings } = await server.admin.read(`/seasons/${club.seasonId}/standings`);
  expect(columns(standings, 'playerId', 'value')).toEqual([
    [club.ids[0], 90],
    [club.ids[1], 80],
  ]);
});

describe('an anonymised name', () => {
  const march = '03-05,Gone Away,90';
  async function anonymised() {
    const club = await importingClub(server, [{ name: 'Gone Away', memberNo: '7' }]);
    await ok(club.results(sheet(march)));
    await server.admin.make(`/players/${club.ids[0]}/anonymise`);
    return club;
  }

  it('is asked about for new results alone, and never comes back with the record', async () => {
    const club = await anonymised();
    expect((await ok(club.results(sheet(march)))).id).toBeNull();
    for (const name of ['Gone Away', 'Gone Away (G)', '"Away, Gone"']) {
      const asked = await questions(club.results(sheet(march, `04-02,${name},5`)));
      expect(asked).toEqual(['3 /choices/names']);
    }
    const april = sheet(march, '04-02,Gon Away,5');
    await ok(choose(club, april, { name: 'Gon Away', playerId: club.ids[0] }));
    expect((await ok(club.results(april))).id).toBeNull();
    const numbered = await ok(
      club.results(csv('Date,Player,Member No,G1', '2026-05-07,Gone Away,7,1')),
    );
    expect(numbered.notes).toEqual(['New results go to Anonymous 1, a player who was anonymised.']);
    expect(await club.shield()).toEqual({ 'Anonymous 1': 96 });
    expect(await roster(club)).toEqual([['Anonymous 1', []]]);
  });

  it("can be a new player's, who does not get the old rows", async () => {
    const club = await anonymised();
    const april = [march, '04-02,Gone Away,5'];
    await ok(choose(club, sheet(...april), { name: 'Gone Away' }));
    await ok(club.results(sheet(...april, '05-07,Gone Away,6')));
    expect(await club.shield()).toEqual({ 'Anonymous 1': 90, 'Gone Away': 11 });
  });

  it('is left out of a roster, which says so, unless it is chosen to be new', async () => {
    const club = await anonymised();
    const file = csv('Name', 'Gone Away');
    expect((await ok(club.roster(file))).notes).toEqual([
      'Row 2 is left out: it is Anonymous 1, who was anonymised.',
    ]);
    const report = await ok(club.roster(file, '', { names: [{ name: 'Gone Away' }] }));
    expect(report.newPlayers).toEqual(['Gone Away']);
  });
});

it('says what is wrong with a choice', async () => {
  const [club, other] = [
    await importingClub(server, ['Ann']),
    await importingClub(server, ['Zed']),
  ];
  const file = sheet('03-05,Bo,90', '03-05,Cy,80');
  const faultOf = async (...names) => {
    const answer = await choose(club, file, ...names).expect(422);
    expect(placesOf(answer)).toHaveLength(1);
    return answer.body.detail;
  };
  expect(await faultOf({ name: 'Bo', playerId: other.ids[0] })).toContain(
    "not on this club's roster",
  );
  expect(await faultOf({ name: 'Bo', sameAs: 'Zed' })).toContain('neither the file nor the roster');
  expect(await faultOf({ name: 'Bo', sameAs: 'Cy' }, { name: 'Cy', sameAs: 'Bo' })).toContain(
    'circle',
  );
  expect(await faultOf({ name: 'Bo', sameAs: 'Ann' }, { name: 'bo' })).toContain('two people');
  expect(await faultOf({ name: 'Bo', sameAs: 'Cy' }, { name: 'Cy', sameAs: 'Ann' })).toContain(
    '"Bo" in row 2 and "Cy" are both Ann, who would have game 1 of 5 March 2026 twice.',
  );
  expect(await roster(club)).toEqual([['Ann', []]]);
});
