import { columns, totals } from '../support/club';
import { cupOf } from '../support/cups';
import { csv, importingClub } from '../support/importing';
import { useServer } from '../support/server';
import { fileAt, resultsAt } from '../support/travelling';
import { event, FIELD, HEADINGS, HILL, roster, visitsAt, withScore } from '../support/visiting';

const server = useServer();
const { standings, undo } = visitsAt(server);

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
