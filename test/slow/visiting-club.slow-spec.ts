import { columns } from '../support/club';
import { csv, importingClub } from '../support/importing';
import { useServer } from '../support/server';
import { resultsAt } from '../support/travelling';
import { event, FIELD, HILL, roster, visitsAt, withScore } from '../support/visiting';

const server = useServer();
const { standings } = visitsAt(server);

describe('which club is ours', () => {
  const byHand = (...rows) =>
    csv('Date,Player,Club,Guest,Member No,Game 1', ...rows.map((row) => `2026-03-05,${row}`));

  it('is asked where the file leaves it open, and an unknown one is told the choices', async () => {
    const club = await importingClub(server, ['Cy']);
    const open = [
      [byHand('Ann,Harbour,,,130', 'Cy,Hill,,,110'), '"Harbour", "Hill", or "none"'],
      [byHand('Ann,,,,130', 'Cy,Hill,,,110'), '"unnamed" for those with no Club, "Hill"'],
      [byHand('Ann,,no,7,130', 'Cy,Hill,yes,,110'), '"Hill"'],
      [event(FIELD.slice(0, 2)), '"Harbour", or "none"'],
    ];
    for (const [file, choices] of open) {
      for (const [query, code] of [
        ['', 'our-club-not-given'],
        ['&ourClub=Hil', 'our-club-unknown'],
      ]) {
        const { body } = await club.results(file, `ruleSet=stc${query}`).expect(422);
        expect(body.errors).toEqual([
          { code, pointer: '/ourClub', detail: expect.stringContaining(choices) },
        ]);
      }
    }
    expect(await roster(club)).toEqual(['Cy']);
  });

  it('is settled by one club alone, or by a Guest column', async () => {
    const club = await importingClub(server, ['Cy']);
    await club.results(byHand('Cy,Hill,,,110', 'Di,Hill,,,100')).expect(200);
    await club
      .results(byHand('Cy,Hill,,,111', 'Ann,Harbour,yes,,130').replaceAll('03-05', '04-02'))
      .expect(200);
    expect(await roster(club)).toEqual(['guest Ann', 'Cy', 'Di']);
    expect(await club.shield()).toEqual({ Cy: 221, Di: 100 });
  });

  it('is not asked of a sheet of our members alone, whatever its Club column has', async () => {
    const club = await importingClub(server, ['Cy', 'Di', 'Eve']);
    await club.results(byHand('Cy,Hill,,,110', 'Di,Danish Club,,,100', 'Eve,,,,90')).expect(200);
    expect(await club.shield()).toEqual({ Cy: 110, Di: 100, Eve: 90 });
  });

  it("takes neither the hosts' numbers nor their marks of guests", async () => {
    const club = await importingClub(server, [{ name: 'Cy', memberNo: '7' }]);
    const file = byHand(
      'Ann,,no,7,130',
      'Ann,,no,8,120',
      'Cy,hill,yes,31,110',
      'Di (G),Hill,yes,32,100',
    );
    await club.results(file, `ruleSet=stc&${HILL}`).expect(200);
    expect(columns(await club.list('players'), 'name', 'guest', 'memberNo')).toEqual([
      ['Ann (1 of 2)', true, null],
      ['Ann (2 of 2)', true, null],
      ['Cy', false, '7'],
      ['Di', false, null],
    ]);
    expect(await club.shield()).toEqual({});
  });

  it('counts our own sheet for the Shield, though some nights had visitors', async () => {
    const club = await importingClub(server);
    const file = csv(
      'Date,Player,Club,Game 1',
      '2026-03-05,Cy,Hill,110',
      '2026-04-02,Cy,Hill,90',
      '2026-04-02,Ann,Harbour,130',
    );
    await club.results(file, `ruleSet=stc&${HILL}`).expect(200);
    expect(await club.shield()).toEqual({ Cy: 200 });
  });

  it('cannot be one that makes guests of our members, and the hosts bring a warning', async () => {
    const club = await importingClub(server, ['Cy', 'Di']);
    for (const choice of ['Harbour', 'none']) {
      const { body } = await club.results(event(FIELD), `ourClub=${choice}`).expect(422);
      expect(body.detail).toContain('would make guests of 2 of your own members');
    }
    const fresh = await importingClub(server);
    expect((await fresh.preview(event(FIELD), 'ourClub=Harbour')).warnings).toEqual([
      expect.stringContaining('Harbour are the hosts'),
    ]);
    const { warnings, clubs } = await fresh.preview(event(FIELD), HILL);
    expect([warnings, clubs.all[1].teams]).toEqual([[], ['Hill A']]);
  });

  it('is suggested only where the roster leaves no doubt', async () => {
    const suggestedFor = async (players) =>
      (await (await importingClub(server, players)).preview(event(FIELD))).clubs.suggested;
    expect(await suggestedFor(['Cy', 'Di'])).toBe('Hill');
    for (const players of [[], ['Cy'], ['Cy', 'Di', 'Ann']])
      expect(await suggestedFor(players)).toBe(null);
  });
});

describe('the visitors', () => {
  it('are never our members by name, and are the same guests next year', async () => {
    const club = await importingClub(server, ['Ann', 'Cy', 'Di', 'Boo']);
    const { names } = await club.preview(event(FIELD), HILL);
    expect(columns(names, 'name', 'candidates')).toEqual([
      ['Ann (Harbour)', []],
      ['Bo', []],
    ]);
    await club.results(event(FIELD), `${HILL}&doubtfulNames=known`).expect(200);
    const nextYear = event(
      [['Bo', 'Bay', 80], ...withScore(99).map(([name, side, score]) => [name, side, score + 1])],
      { date: '2027-03-04' },
    );
    const { body } = await club.results(nextYear, HILL).expect(200);
    expect(body.newPlayers).toEqual(['Bo (Bay)']);
    expect(await standings(club, 1)).toEqual([
      'Bo 121',
      'Cy 111',
      'Di 101',
      'Ann (Harbour) 100',
      'Bo (Bay) 80',
    ]);
  });

  it('keep their old results once they have joined us', async () => {
    const club = await importingClub(server, ['Cy', 'Di']);
    await club.results(event(FIELD), HILL).expect(200);
    const [ann] = await club.list('players');
    await server.admin.patch(`/players/${ann.id}`, { guest: false }).expect(200);
    expect((await club.results(event(FIELD), HILL).expect(200)).body.id).toBe(null);
  });
});

it('asks each time which of our namesakes is which', async () => {
  const club = await importingClub(
    server,
    ['1', '2'].map((memberNo) => ({ name: 'Cy', memberNo })),
  );
  const field = [FIELD[0], ['Cy (1 of 2)', 'Hill', 110], ['Cy (2 of 2)', 'Hill', 100]];
  await club.results(event(field), HILL).expect(422);
  const names = [1, 0].map((index, count) => ({
    name: `Cy (${count + 1} of 2)`,
    playerId: club.ids[index],
  }));
  await club.results(event(field), HILL, { names }).expect(200);
  const { id } = (await club.list('tournaments'))[0];
  const read = await server.admin.read(`/tournaments/${id}/standings`);
  expect(read.standings.slice(1).map(({ playerId }) => playerId)).toEqual(club.ids.toReversed());
  expect((await club.results(event(field), HILL).expect(200)).body.id).toBe(null);
  await club.results(event(field, { date: '2027-03-04' }), HILL).expect(422);
});

it('fills a team down in a sheet that names its night and rules in each row', async () => {
  const club = await importingClub(server);
  const rows = ['Ann,Red,130', 'Bo,,120', 'Cy,Blue,110', 'Di,,100'];
  const file = csv(
    'Date,Tournament,Rule Set,Player,Team,Game 1',
    ...rows.map((row) => `2026-03-05,Pairs,stc,${row}`),
  );
  await club.results(file).expect(200);
  const { teams } = await resultsAt(server.admin, (await club.list('tournaments'))[0].id);
  expect(columns(teams, 'team', 'score')).toEqual([
    ['Red', 250],
    ['Blue', 210],
  ]);
});

it.each([
  ['Cuts', 'best four', 'Cuts must be such as'],
  [
    'Cuts',
    'best 2 players after game 2 carried; best 4 players after game 3 carried',
    'Cuts must be',
  ],
  ['Cuts', 'best 2 players after game 1 carried', "needs each game's score"],
  ['Variation', '{}', 'These rules cannot be read'],
  ['Penalty or Bonus', '5000', 'from -1000 to 1000'],
  ['Our Placing', '2', 'A placing needs the hosts'],
])('refuses %s of "%s"', async (heading, cell, detail) => {
  const club = await importingClub(server);
  const file = csv(`Date,Player,Games,Total,${heading}`, `2026-03-05,Ann,2,200,${cell}`);
  expect((await club.results(file).expect(422)).body.detail).toContain(detail);
});
