import { columns, stcBoxes, totals } from '../support/club';
import { cupOf } from '../support/cups';
import { csv, importingClub } from '../support/importing';
import { useServer } from '../support/server';
import { fileAt, resultsAt } from '../support/travelling';

const server = useServer();

const HEADINGS = 'Date,Tournament,Player,Club,Team,Game,Score,Rule Set,Results From';
/** As the hosts export it, from [name, club, score]. */
const event = (rows, { date = '2026-03-05', name = 'Interport' } = {}) =>
  csv(
    HEADINGS,
    ...rows.map(
      ([player, club, score]) =>
        `${date},${name},${player},${club},${club} A,1,${score},stc,Harbour`,
    ),
  );
const FIELD = [
  ['Ann', 'Harbour', 130],
  ['Bo', 'Harbour', 120],
  ['Cy', 'Hill', 110],
  ['Di', 'Hill', 100],
];
const withScore = (score) => [['Ann', 'Harbour', score], ...FIELD.slice(1)];
const HILL = 'ourClub=Hill';

const roster = async (club) =>
  (await club.list('players')).map(({ name, guest }) => (guest ? `guest ${name}` : name));
const standings = async (club, index = 0) => {
  const { id } = (await club.list('tournaments'))[index];
  const read = await server.admin.read(`/tournaments/${id}/standings`);
  return read.standings.map(({ name, score }) => `${name} ${score}`);
};
const undo = ({ body }) => server.admin.delete(`/imports/${body.id}`).expect(200);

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

describe("another club's event", () => {
  it('makes no season and counts for no Shield, unless that is chosen', async () => {
    const club = await importingClub(server, ['Cy', 'Di']);
    const later = event(FIELD, { date: '2029-03-01' });
    expect(
      (await club.results(later, `${HILL}&makeSeasons=true`).expect(200)).body.newSeasons,
    ).toEqual([]);
    await club
      .results(
        event(withScore(70).map(([name, side, score]) => [name, side, score + 1])),
        `${HILL}&countsForShield=true`,
      )
      .expect(200);
    expect(await club.shield()).toEqual({ Cy: 111, Di: 101 });
  });

  it("shows on the honours board as the hosts' win, and sets no record of ours", async () => {
    const club = await importingClub(server, ['Cy', 'Di']);
    const file = event(FIELD)
      .replace('Results From', 'Results From,Trophy')
      .replaceAll('stc,Harbour', 'stc,Harbour,Cup');
    await club.results(file, HILL).expect(200);
    const { boards } = await server.admin.read(`${club.path}/honours`);
    expect(boards).toMatchObject([
      { trophy: 'Cup', lines: [{ teams: ['Harbour A'], otherClubs: ['Harbour'] }] },
    ]);
    expect(JSON.stringify(await server.admin.read(`${club.path}/records`))).not.toMatch(
      /"Ann"|"Bo"/,
    );
  });

  it("puts our games on the Wall of Honour, and not the hosts'", async () => {
    const club = await importingClub(server, ['Cy', 'Di']);
    const field = [
      ['Ann', 'Harbour', 169],
      ['Bo', 'Harbour', 40],
      ['Cy', 'Hill', 160],
    ];
    await club.results(event(field), HILL).expect(200);
    const { high, low } = await server.admin.read(`${club.path}/wall`);
    expect([columns(high, 'name', 'score'), low]).toEqual([[['Cy', 160]], []]);
  });

  it('stays out of our own night of that name and day, played or not', async () => {
    for (const isPlayed of [false, true]) {
      const club = await importingClub(server, ['Ann', 'Flo', 'Cy', 'Di']);
      const { seasonId } = club;
      await (isPlayed ? club.played([[95], [85]], { seasonId }) : club.tournament({ seasonId }));
      const file = event(FIELD, { name: 'Club night' });
      const { body } = await club.results(file, HILL).expect(200);
      expect(body).toMatchObject({
        newPlayers: ['Ann (Harbour)', 'Bo'],
        tournaments: [{ outcome: 'made' }],
      });
      expect((await club.results(file, HILL).expect(200)).body.id).toBe(null);
    }
  });

  it('completes the away match that we had recorded, and undoing gives that back', async () => {
    const club = await importingClub(server, ['Cy', 'Di']);
    const away = { host: 'Harbour', placings: [{ place: 2, of: 2 }] };
    const night = await club.played([[110], [100]], { name: 'Interport', away });
    const before = await resultsAt(server.admin, night.id);
    const imported = await club.results(event(FIELD), HILL).expect(200);
    const after = await resultsAt(server.admin, night.id);
    expect([after.away, columns(after.teams, 'team', 'score')]).toEqual([
      null,
      [
        ['Harbour A', 250],
        ['Hill A', 210],
      ],
    ]);
    await undo(imported);
    expect(await resultsAt(server.admin, night.id)).toEqual(before);
  });

  it('is not split in two by one stray cell', async () => {
    const club = await importingClub(server, ['Cy', 'Di']);
    const file = event(FIELD).replace('Interport,Bo', 'Interport.,Bo');
    expect((await club.results(file, HILL).expect(422)).body.detail).toMatch(
      /^Row 3: .* one night/,
    );
  });

  it('has its corrections undone in either order', async () => {
    const club = await importingClub(server, ['Cy', 'Di']);
    await club.results(event(FIELD), HILL).expect(200);
    const second = await club.results(event(withScore(50)), HILL).expect(200);
    const third = await club.results(event(withScore(60).slice(0, 3)), HILL).expect(200);
    await undo(second);
    expect(await standings(club)).toEqual(['Bo 120', 'Cy 110', 'Ann 60']);
    await undo(third);
    expect(await standings(club)).toEqual(['Ann 130', 'Bo 120', 'Cy 110', 'Di 100']);
  });

  it('has its first file undone last, which leaves nothing behind', async () => {
    const club = await importingClub(server, ['Cy', 'Di']);
    const first = await club.results(event(FIELD), HILL).expect(200);
    const second = await club.results(event(withScore(50)), HILL).expect(200);
    const { body } = await server.admin.delete(`/imports/${first.body.id}`).expect(409);
    expect(body.detail).toContain('Undo that first');
    await undo(second);
    await undo(first);
    expect([await club.list('tournaments'), await roster(club)]).toEqual([[], ['Cy', 'Di']]);
  });

  it('does not write over a card that was corrected by hand', async () => {
    const club = await importingClub(server, ['Cy', 'Di']);
    await club.results(event(FIELD), HILL).expect(200);
    const { id } = (await club.list('tournaments'))[0];
    const card = `/tournaments/${id}/games/1/cards/${club.ids[0]}`;
    await server.admin.put(card, { total: 115, reason: 'The pad says so' }).expect(204);
    const { body } = await club.results(event(FIELD), HILL).expect(422);
    expect(body.detail).toContain('The club has 115 for Cy here, and the file 110');
  });

  it('says that a correction changes the winners, or undoes what was done at our desk', async () => {
    const club = await importingClub(server, ['Cy', 'Di', 'Eve']);
    const field = [...FIELD, ['Eve', 'Hill', 100]];
    await club.results(event(field), HILL).expect(200);
    const warnings = async (rows) => (await club.preview(event(rows), HILL)).warnings;
    expect(await warnings([['Ann', 'Harbour', 131], ...field.slice(1)])).toEqual([]);
    expect(await warnings([['Ann', 'Harbour', 50], ...field.slice(1)])).toEqual([
      expect.stringMatching(/changes the winning team .*, from Harbour A to Hill A/),
      expect.stringMatching(/changes the winner of Interport .*, from Ann to Bo/),
    ]);

    const path = `/tournaments/${(await club.list('tournaments'))[0].id}`;
    const [cy, di, eve] = club.ids;
    const { admin } = server;
    await admin.make(`${path}/throw-offs`, { playerIds: [eve, di] });
    await admin.make(`${path}/adjustments`, { playerId: di, game: 1, amount: -5, reason: 'Late' });
    await admin.patch(`${path}/entries/${eve}`, { team: 'Hill B' }).expect(200);
    await admin.put(`${path}/games/1/cards/${cy}`, { total: null, reason: 'Not his' }).expect(204);
    const { notes } = (await club.results(event(field), HILL).expect(200)).body;
    expect(notes.filter((note) => note.includes('your own desk'))).toEqual(
      ['penalties and bonuses of Di', 'throw-offs', 'Eve in Hill A', "Cy's card of game 1"].map(
        (words) => expect.stringContaining(words),
      ),
    );
  });

  it('has no table of clubs that the hosts lack, and no prize but its winners', async () => {
    const club = await importingClub(server, ['Cy', 'Di']);
    await club.results(event(FIELD).replaceAll(',Hill,', ',,'), 'ourClub=unnamed').expect(200);
    const path = `/tournaments/${(await club.list('tournaments'))[0].id}`;
    expect((await server.admin.read(`${path}/standings`)).clubs).toEqual([]);
    const { prizes } = await server.admin.read(`${path}/prizes`);
    expect(prizes.map(({ kind }) => kind)).toEqual(['winner', 'winning-team']);
  });

  it('is not taken from the download of its standings', async () => {
    const cup = await cupOf(server.admin, 4, { cuts: [{ afterGame: 1, places: 3, carry: false }] });
    await cup.type(1, 1, 'Ann Bo Cy Di', [120, 119, 118, 117]).expect(201);
    const club = await importingClub(server);
    for (const format of ['csv', 'xlsx']) {
      const file = await fileAt(server.admin, `${cup.path}/standings.${format}`);
      const { body } = await club.results(file).expect(422);
      expect(columns(body.errors, 'detail')).toEqual([
        [expect.stringContaining('"results for another club"')],
      ]);
    }
  });

  it('keeps no anonymised name in what a correction replaced', async () => {
    const club = await importingClub(server, ['Cyrus Vane', 'Di']);
    const file = (reason) =>
      csv(
        `${HEADINGS},Penalty or Bonus,Reason`,
        '2026-03-05,Interport,Ann,Harbour,,1,130,stc,Harbour',
        `2026-03-05,Interport,Di,Hill,,1,100,stc,Harbour,-5,${reason}`,
      );
    await club.results(file('Jogged Cyrus Vane'), HILL).expect(200);
    await club.results(file('Late'), HILL).expect(200);
    const mentions = () => server.sql("SELECT id FROM imports WHERE undoing::text LIKE '%Cyrus%'");
    expect(await mentions()).toHaveLength(1);
    await server.admin.post(`/players/${club.ids[0]}/anonymise`, {}).expect(200);
    expect(await mentions()).toEqual([]);
  });
});

it('keeps in the final one who retired from it and was then withdrawn', async () => {
  const cup = await cupOf(server.admin, 4, { cuts: [{ afterGame: 1, places: 3, carry: false }] });
  await cup.type(1, 1, 'Ann Bo Cy Di', [120, 119, 118, 117]).expect(201);
  const { cards } = totals(cup.idsOf('Ann Bo'), [90, 91]);
  const retired = { playerId: cup.idsOf('Cy')[0], retired: true };
  await server.admin.put(cup.pad(2), { cards: [...cards, retired] }).expect(201);
  await cup.withdraw('Cy', 1);
  const file = await fileAt(server.admin, `${cup.path}/results.csv`);
  const club = await importingClub(server);
  await club.results(file, 'ourClub=none').expect(200);
  const { id } = (await club.list('tournaments'))[0];
  const { players } = await resultsAt(server.admin, id);
  expect(players).toEqual((await resultsAt(server.admin, cup.id, 'Test Club')).players);
  expect(players.find(({ name }) => name === 'Cy').stage).toBe(1);
  expect((await club.results(file, 'ourClub=none').expect(200)).body.id).toBe(null);
});

describe('an away match', () => {
  const OURS = csv(
    'Date,Player,Team,Trophy,Game 1',
    '2026-03-05,Cy,Hill A,Interport Trophy,110',
    '2026-03-05,Di,Hill A,Interport Trophy,100',
  );

  it('is asked about, and claims no win', async () => {
    const club = await importingClub(server, ['Cy', 'Di']);
    expect((await club.preview(OURS)).away).toBe('likely');
    await club.results(OURS, 'ruleSet=stc&awayAt=Harbour&placing=6 of 5').expect(422);
    await club.results(OURS, 'ruleSet=stc&awayAt=Harbour&placing=2nd of 5').expect(200);
    const [{ away, countsForShield }] = await club.list('tournaments');
    const placings = [{ place: 2, of: 5, team: null, playerId: null }];
    expect([away, countsForShield]).toEqual([{ host: 'Harbour', placings }, false]);
  });

  it("is what the hosts' export becomes when it is cut down to our own players", async () => {
    const club = await importingClub(server, ['Cy', 'Di']);
    await club.results(event(FIELD.slice(2)), HILL).expect(200);
    const away = { host: 'Harbour', placings: [] };
    expect(await club.list('tournaments')).toMatchObject([{ away, countsForShield: false }]);
  });

  it('makes no members of the hosts where their Club is deleted or emptied', async () => {
    const club = await importingClub(server, ['Cy', 'Di']);
    const withoutClub = (rows) =>
      event(rows)
        .replace(',Club,', ',')
        .replaceAll(/,(Harbour|Hill),/g, ',');
    const emptied = event(FIELD)
      .replaceAll(/,(Harbour|Hill),/g, ',,')
      .replace('Results From', 'Results From,Rows In All')
      .replaceAll('stc,Harbour', 'stc,Harbour,4');
    for (const file of [withoutClub(FIELD), withoutClub(FIELD.slice(1)), emptied]) {
      const { body } = await club.results(file, 'ourClub=unnamed').expect(422);
      expect(body.detail).toContain('needs its Club column');
    }
    await club.results(withoutClub(FIELD.slice(2)), 'ourClub=unnamed').expect(200);
    expect(await roster(club)).toEqual(['Cy', 'Di']);
  });

  it('takes its placings from the file, which makes no winner whom its Place denies', async () => {
    const placed = (rows) =>
      csv(
        `${HEADINGS},Place`,
        ...rows.map(
          ([name, side, score, place]) =>
            `2026-03-05,Cup,${name},${side},,1,${score},stc,Harbour,${place}`,
        ),
      );
    const [ann, bo, cy, di] = FIELD.map((row, index) => [...row, index + 1]);
    const club = await importingClub(server, ['Cy', 'Di']);
    const refusal = async (rows) =>
      (await club.results(placed(rows), HILL).expect(422)).body.detail;
    expect(await refusal([bo, cy, di])).toContain('nobody in it has Place 1');
    expect(await refusal([ann, bo, ['Cy', 'Hill', 140, 3]])).toContain('would make Cy the winner');
    await club.results(placed([cy, di]), HILL).expect(200);
    const [{ away }] = await club.list('tournaments');
    expect(columns(away.placings, 'playerId', 'place')).toEqual([
      [club.ids[0], 3],
      [club.ids[1], 4],
    ]);
  });

  it("comes back from the club's export, with each placing and its Baluts", async () => {
    const club = await importingClub(server, ['Cy', 'Di', 'Eve']);
    const placings = [
      { place: 2, of: 5 },
      { place: 1, team: 'Hill; "A": 1' },
      { place: 7, of: 40, playerId: club.ids[1] },
    ];
    const night = await club.tournament({ trophy: 'Cup', away: { host: 'Harbour', placings } });
    const [cy, di] = totals(club.ids, [0, 100]).cards;
    const cards = [{ playerId: cy.playerId, boxes: stcBoxes({ balut: [30] }) }, di];
    await server.admin.put(night.pad(), { cards }).expect(201);
    const moved = await importingClub(server);
    await moved.results(await fileAt(server.admin, `${club.path}/results.csv`), '').expect(200);
    const copy = await resultsAt(server.admin, (await moved.list('tournaments'))[0].id);
    expect(copy).toEqual(await resultsAt(server.admin, night.id));
    expect(columns(copy.players, 'name', 'baluts')).toEqual([
      ['Cy', 1],
      ['Di', null],
    ]);
  });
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
