import { countBy } from 'es-toolkit';
import { columns, totals } from '../support/club';
import { useServer } from '../support/server';
import { INTERPORT, teamNight } from '../support/teams';

const server = useServer();

const nightAt = async (players) => {
  const club = await server.club(players);
  return { club, night: await teamNight(server, club) };
};

describe("a team sheet's names", () => {
  it("asks about a visitor with a member's name, and remembers the answer a year on", async () => {
    const { club, night } = await nightAt(['Ann', 'Bo', 'Cy']);
    const { body } = await night.sheet(INTERPORT).expect(422);
    expect(body.errors).toMatchObject([{ row: 4, code: 'name-not-chosen' }]);
    expect(body.detail).toContain('Cy is a member here, but this Cy plays for Hill.');
    expect([await night.sides(), await night.guests()]).toEqual([[], []]);

    const choices = { names: [{ name: 'Cy' }] };
    await night.sheet(INTERPORT, choices).expect(200);
    expect((await night.sheet(INTERPORT, choices).expect(200)).body.changeId).toBeNull();
    const later = await teamNight(server, club, { date: '2027-03-05' });
    await later.sheet(INTERPORT).expect(200);
    expect(await later.guests()).toEqual(['Cy (Hill)', 'Di']);
    expect(await later.entries()).toEqual(await night.entries());
  });

  it('asks too where the sheet has only the visitors, or no clubs', async () => {
    const { night } = await nightAt(['Ann']);
    await night.sheet(['Name,Team,Club', 'Ann,Hill A,Hill']).expect(422);
    await night.sheet(['Hill A: Ann, Cy, Di']).expect(422);
    await night.sheet(['Name,Team,Club', 'Ann,Hill A,Hill'], {}, 'ourClub=Hill').expect(200);
    expect(await night.guests()).toEqual([]);
  });

  it("asks about a member's name in a pair with a stranger, or beside another such name", async () => {
    const { night } = await nightAt(['Ann', 'Bo']);
    const outcomes = async (line) => {
      const { body } = await night.sheet([line], {}, 'dryRun=true').expect(200);
      return body.players.map(({ outcome }) => outcome).join(' ');
    };
    expect(await outcomes('Hill A: Ann, Cy')).toBe('to-choose new-guest');
    expect(await outcomes('Hill A: Ann, Bo, Cy, Di')).toBe(
      'to-choose to-choose new-guest new-guest',
    );
    expect(await outcomes('Reds: Ann, Bo, Cy')).toBe('entered entered new-guest');
  });

  it("does not take a member of our A team for a visitor in another club's", async () => {
    const { night } = await nightAt(['Ann', 'Bo']);
    await night.sheet([INTERPORT[0], 'Ann,A,Harbour', 'Bo,A,Harbour']).expect(200);
    const { body } = await night.sheet([INTERPORT[0], 'Ann,A,Hill', 'Cy,A,Hill']).expect(422);
    expect(body.detail).toContain('Ann is a member here, but this Ann plays for Hill.');
  });

  it('makes a guest for each namesake of another club, whatever the order', async () => {
    const { night } = await nightAt(['Ann', 'Bo']);
    const sheet = [INTERPORT[0], 'Ann,Peak A,Peak', ...INTERPORT.slice(1), 'Cy,Peak A,Peak'];
    await night.sheet(sheet).expect(200);
    expect(await night.guests()).toEqual(['Ann (Peak)', 'Cy', 'Cy (Peak)', 'Di']);
    expect(await night.sides()).toContain('Ann/Harbour A/Harbour');
    const again = [sheet[0], ...sheet.slice(1).toReversed()];
    expect((await night.sheet(again).expect(200)).body.changeId).toBeNull();
  });

  it("does not take one club's guest for another's", async () => {
    const { night } = await nightAt(['Ann', 'Bo']);
    await night.sheet(INTERPORT).expect(200);
    const { body } = await night.sheet(['Name,Team,Club', 'Cy,Peak A,Peak']).expect(422);
    expect(body.detail).toContain('The guest Cy has played for Hill, and not for Peak.');
  });

  it('asks about a misspelt member, and shows a first name that it takes for one', async () => {
    const { club, night } = await nightAt([
      'Hamish Baird',
      'Mei Chan',
      'Owen Tarrant',
      'Ken Morita',
    ]);
    const sheet = ['Reds: Hamish Biard, Mei, Owen Tarrant, Ken Morita'];
    const { players } = (await night.sheet(sheet, {}, 'dryRun=true').expect(200)).body;
    expect(columns(players.slice(0, 2), 'outcome', 'doubt')).toEqual([
      ['to-choose', '"Hamish Biard" is not on the roster, and is close to Hamish Baird.'],
      ['entered', '"Mei" is taken for Mei Chan.'],
    ]);
    await night.sheet(sheet).expect(422);
    await night
      .sheet(sheet, { names: [{ name: 'Hamish Biard', playerId: club.ids[0] }] })
      .expect(200);
    expect([(await night.entries()).length, await night.guests()]).toEqual([4, []]);
  });

  it("keeps two clubs' A teams apart, also where their sheets come one by one", async () => {
    const { night } = await nightAt([]);
    const of = (club, ...names) => ['Name,Team,Club', ...names.map((name) => `${name},A,${club}`)];
    const sheets = [of('Hill', 'Cy', 'Di'), of('Peak', 'Ed', 'Flo')];
    for (const sheet of [...sheets, ...sheets]) await night.sheet(sheet).expect(200);
    expect(await night.sides()).toEqual([
      'Cy/A/Hill',
      'Di/A/Hill',
      'Ed/Peak A/Peak',
      'Flo/Peak A/Peak',
    ]);
  });

  it.each([
    [['Name,Team,Club', 'Ann,A,', 'Bo,A,', 'Cy,A,Hill', 'Di,A,Hill'], 'Ann/A'],
    [['Peak', 'A: Ann, Bo', '', 'Hill', 'A: Cy, Di'], 'Ann/Peak A/Peak'],
  ])('keeps the A teams of %j apart', async (sheet, ours) => {
    const { night } = await nightAt(['Ann', 'Bo']);
    await night.sheet(sheet).expect(200);
    expect(await night.sides()).toEqual(expect.arrayContaining([ours, 'Cy/Hill A/Hill']));
  });

  it('leaves a mixed team whole', async () => {
    const { night } = await nightAt([]);
    await night.sheet(['Name,Team,Club', 'Ann,A,', 'Cy,A,Hill', 'Bo,B,', 'Di,B,Hill']).expect(200);
    expect(await night.sides()).toEqual(['Ann/A', 'Bo/B', 'Cy/A/Hill', 'Di/B/Hill']);
  });

  it('takes two spellings of a team or a club for one', async () => {
    const { night } = await nightAt([]);
    await night
      .sheet([INTERPORT[0], 'Cy,Hill A,Hill', 'Di,hill a.,The Hill Balut Club'])
      .expect(200);
    expect(await night.sides()).toEqual(['Cy/Hill A/Hill', 'Di/Hill A/Hill']);
  });

  it('refuses one name in two teams, and makes each guest once for two desks', async () => {
    const { night } = await nightAt(['Ann', 'Bo']);
    const { body } = await night.sheet(['Reds: Cy, Di', 'Blues: cy, Ed']).expect(422);
    expect(body.detail).toContain('on the sheet already, in row 1, for Reds');
    await Promise.all([1, 2, 3].map(() => night.sheet(INTERPORT).expect(200)));
    expect(await night.guests()).toEqual(['Cy', 'Di']);
  });
});

it('lets those whom a sheet enters in mid-play owe no earlier card', async () => {
  const club = await server.club(['Ann', 'Bo']);
  const night = await teamNight(server, club, { entries: club.ids, games: 2 });
  await server.admin.put(night.pad(), totals(club.ids, [90, 80])).expect(201);
  await night.sheet(INTERPORT, {}, 'nextGame=2').expect(200);
  const entries = await night.entries();
  expect(entries.map(({ fromGame }) => fromGame)).toEqual([1, 1, 2, 2]);
  const ids = entries.map(({ playerId }) => playerId);
  await server.admin.put(night.pad(2), totals(ids, [90, 80, 70, 60])).expect(201);
  await server.admin.make(`${night.path}/close`, {});
});

describe('undoing', () => {
  it('keeps those who have been given a bonus or an away placing since', async () => {
    const { night } = await nightAt(['Ann', 'Bo']);
    await night.sheet(INTERPORT).expect(200);
    const [, bo, cy, di] = (await night.entries()).map(({ playerId }) => playerId);
    const bonus = { playerId: cy, game: 1, amount: 5, reason: 'a handicap' };
    await server.admin.make(`${night.path}/adjustments`, bonus);
    const away = { host: 'Peak', placings: [{ playerId: di, place: 2, of: 9 }] };
    await server.admin.patch(night.path, { away }).expect(200);
    await server.admin.patch(`${night.path}/entries/${bo}`, { team: 'Harbour B' }).expect(200);
    expect(await night.undo()).toEqual({
      removedEntries: 2,
      removedGuests: 0,
      stillEntered: ['Cy', 'Di'],
      editedSince: [],
    });
  });

  it('keeps those who have played, and a guest who is entered elsewhere', async () => {
    const { club, night } = await nightAt(['Ann', 'Bo']);
    await night.sheet([...INTERPORT, 'Ed,Hill A,Hill']).expect(200);
    const [ann, , cy, di] = (await night.entries()).map(({ playerId }) => playerId);
    await server.admin.put(night.pad(), totals([ann, cy], [90, 80])).expect(201);
    await club.tournament({ entries: [di] });
    await server.admin.patch(`${night.path}/entries/${ann}`, { team: 'Harbour B' }).expect(200);
    expect(await night.undo()).toEqual({
      removedEntries: 3,
      removedGuests: 1,
      stillEntered: ['Ann', 'Cy'],
      editedSince: ['Ann'],
    });
    expect(await night.sides()).toEqual(['Ann/Harbour B/Harbour', 'Cy']);
    expect(await night.guests()).toEqual(['Cy', 'Di']);
  });

  it('takes back the latest change only, and only once', async () => {
    const club = await server.club(2);
    const night = await teamNight(server, club, { entries: club.ids });
    const moveTo = async (team) => (await night.move({ playerId: club.ids[0], team })).body;
    const [first, second] = [await moveTo('Reds'), await moveTo('Blues')];
    const undo = (change) => server.admin.post(`${night.path}/teams/undo`, change);
    await undo(first).expect(409);
    await undo(second).expect(200);
    await undo(second).expect(409);
    expect(await night.sides()).toEqual(['Player 001/Reds', 'Player 002']);
    const [undone] = (await server.admin.read(`${club.path}/log`)).items;
    expect(undone.particulars).toEqual(['Moves: (Who: Player 001; Team: Blues → Reds)']);
  });
});

it('draws lots from everybody or from some, and says when the tables are out of date', async () => {
  const club = await server.club(10);
  const night = await teamNight(server, club, { entries: club.ids, games: 2 });
  await server.admin.patch(`${night.path}/entries/${club.ids[9]}`, { lastGame: 0 }).expect(200);
  await server.admin.make(`${night.path}/draw`, {});
  expect((await night.lots({ size: 2, seed: 5 }).expect(200)).body.sizes).toEqual([3, 2, 2, 2]);
  const drawn = await night.sides();
  expect(drawn[9]).toBe('Player 010');
  expect((await night.state()).isChangedSinceDraw).toBe(true);
  await night.undo();
  expect((await night.state()).isChangedSinceDraw).toBe(false);
  await night.lots({ size: 2, seed: 5 }).expect(200);
  expect(await night.sides()).toEqual(drawn);

  await night.undo();
  await night.lots({ size: 2, playerIds: club.ids.slice(0, 4) }).expect(200);
  await night.lots({ size: 2, playerIds: club.ids.slice(4, 6) }).expect(200);
  expect(countBy(await night.entries(), ({ team }) => team)).toEqual({
    ...{ 'Pair 1': 2, 'Pair 2': 2, 'Pair 3': 2 },
    null: 4,
  });
  await night.lots({ teams: 5 }).expect(409);
  await night.lots({ size: 2, teams: 2 }).expect(422);
});

it('lets a closed night have its teams corrected after a preview, but takes no sheet or lot', async () => {
  const { club, night } = await nightAt(['Ann', 'Bo']);
  await night.sheet(INTERPORT).expect(200);
  const ids = (await night.entries()).map(({ playerId }) => playerId);
  await server.admin.put(night.pad(), totals(ids, [100, 90, 80, 70])).expect(201);
  await server.admin.make(`${night.path}/close`, {});
  await night.sheet(INTERPORT).expect(409);
  await night.lots({ size: 2 }).expect(409);
  expect((await night.state()).latest).toBeNull();

  const moves = [
    { playerId: club.ids[0], team: 'hill a' },
    { playerId: ids[3], team: 'Harbour A' },
  ];
  const scores = async () =>
    columns((await server.admin.read(`${night.path}/standings`)).teams, 'team', 'score').join(' ');
  const { body } = await server.admin.post(`${night.path}/previews/teams/moves`, { moves });
  expect(body.tables.map(({ kind }) => kind)).toEqual(['teams']);
  expect(await scores()).toBe('Harbour A,190 Hill A,150');
  await night.move(...moves).expect(200);
  expect(await scores()).toBe('Hill A,180 Harbour A,160');
  await night.undo();
  expect(await scores()).toBe('Harbour A,190 Hill A,150');
});
