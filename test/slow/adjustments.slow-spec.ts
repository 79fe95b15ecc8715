import { range } from 'es-toolkit';
import { TERMS } from '../support/cash';
import { columns, totals, tournamentAt } from '../support/club';
import { csv } from '../support/importing';
import { useServer } from '../support/server';

const server = useServer();
const give = (night, playerId, amount, more = {}) =>
  server.admin.make(`${night.path}/adjustments`, { playerId, amount, reason: 'Late', ...more });
const listed = async (night) =>
  columns((await server.admin.read(`${night.path}/adjustments`)).items, 'playerId', 'amount');
const scores = async (night) => columns(await night.standings(), 'name', 'score');
const stored = async ({ id }) =>
  (await server.sql('SELECT adjustments FROM tournaments WHERE id = $1', [id]))[0].adjustments;

describe('a penalty or a bonus', () => {
  it('waits for a card, and goes and comes back with its entry', async () => {
    const { admin } = server;
    const club = await server.club(['Ann']);
    const [ann] = club.ids;
    const night = await club.tournament({ games: 3, entries: [{ playerId: ann, fromGame: 2 }] });
    expect(await give(night, ann, -5)).toMatchObject({ game: 2 });
    const nothing = { standings: [], adjustments: [] };
    expect(await admin.read(`${night.path}/standings`)).toMatchObject(nothing);
    await admin.delete(`${night.path}/entries/${ann}`).expect(204);
    expect(await listed(night)).toEqual([]);
    await admin.make(`${night.path}/entries`, { entries: [{ playerId: ann }] });
    await admin.put(night.pad(2), totals([ann], [100])).expect(201);
    expect(await scores(night)).toEqual([['Ann', 95]]);
  });

  it('follows a merge of two entrants, and then an entry that is moved', async () => {
    const club = await server.club(['Ann', 'Anne', 'Bo']);
    const [ann, anne, bo] = club.ids;
    const night = await club.played([[100], [undefined, 90]]);
    await give(night, ann, -5);
    await give(night, anne, 2);
    await server.admin.make(`/players/${anne}/merge`, { intoId: ann });
    expect(await scores(night)).toEqual([['Ann', 187]]);
    await server.admin.make(`${night.path}/entries/${ann}/move`, { toPlayerId: bo });
    expect(await scores(night)).toEqual([['Bo', 187]]);
  });

  it("of a removed entry does not come to count by a merge with another's", async () => {
    const club = await server.club(['Ann', 'Anne']);
    const [ann, anne] = club.ids;
    const night = await club.tournament();
    await give(night, ann, -5);
    await give(night, anne, 2);
    await server.admin.delete(`${night.path}/entries/${ann}`).expect(204);
    await server.admin.make(`/players/${anne}/merge`, { intoId: ann });
    expect(await listed(night)).toEqual([[ann, 2]]);
  });

  it('loses an anonymised name, and goes with a deleted player', async () => {
    const { admin } = server;
    const club = await server.club(['Ann Quill', 'Bo']);
    const [ann, bo] = club.ids;
    const night = await club.tournament();
    await give(night, bo, -5, { reason: 'Threw for Ann Quill' });
    await admin.make(`/players/${ann}/anonymise`, {});
    expect(await stored(night)).toMatchObject([{ reason: 'Threw for Anonymous 1' }]);
    expect(JSON.stringify(await admin.read(`${club.path}/log`))).not.toContain('Quill');
    await admin.delete(`/players/${bo}`).expect(204);
    expect(await stored(night)).toEqual([]);
  });

  it('outlasts the undoing of an import, and counts again after the next', async () => {
    const { admin } = server;
    const club = await server.club(['Ann']);
    const file = csv('Date,Player,Game 1', '2026-03-05,Ann,100');
    const upload = () => admin.make(`${club.path}/imports/results?ruleSet=stc`, file);
    const { id } = await upload();
    const night = tournamentAt(admin, (await admin.read(`${club.path}/tournaments`)).items[0].id);
    await give(night, club.ids[0], -5);
    expect((await admin.delete(`/imports/${id}`)).ok).toBe(true);
    expect(await listed(night)).toEqual([[club.ids[0], -5]]);
    await upload();
    expect(await scores(night)).toEqual([['Ann', 95]]);
  });

  it('moves the prize money of a closed night, as its preview says of the ranks', async () => {
    const { admin } = server;
    const club = await server.club(['Ann', 'Bo']);
    await admin.put(`${club.path}/cash-terms`, TERMS).expect(200);
    const night = await club.tournament();
    for (const id of club.ids) await admin.put(`${night.path}/cash/payments/${id}`, {}).expect(200);
    await admin.put(night.pad(), totals(club.ids, [100, 95])).expect(201);
    await admin.make(`${night.path}/close`);
    const paid = async () =>
      columns((await admin.read(`${night.path}/cash`)).sheet.prizes[0].winners, 'name');
    const bonus = { playerId: club.ids[1], amount: 6, reason: 'Best hat' };
    const { tables } = await admin.make(`${night.path}/previews/adjustment`, bonus);
    expect(tables[0].rows).toEqual([
      { name: 'Ann', before: { rank: 1, figure: 100 }, after: { rank: 2, figure: 100 } },
      { name: 'Bo', before: { rank: 2, figure: 95 }, after: { rank: 1, figure: 101 } },
    ]);
    expect(await paid()).toEqual([['Ann']]);
    await admin.make(`${night.path}/adjustments`, bonus);
    expect(await paid()).toEqual([['Bo']]);
  });

  it('moves a player down a table in a draw by standings', async () => {
    const club = await server.club(8);
    const night = await club.tournament({ games: 2 });
    const figures = range(8).map((index) => 120 - index);
    await server.admin.put(night.pad(), totals(club.ids, figures)).expect(201);
    await give(night, club.ids[0], -20);
    await server.admin.make(`${night.path}/draw`, { method: 'swiss', fromGame: 2 });
    const { tables } = await server.admin.read(`${night.path}/games/2/seating`);
    expect(tables[0].playerIds.toSorted()).toEqual(club.ids.slice(1, 5).toSorted());
  });

  it('is refused past the limit', async () => {
    const club = await server.club(1);
    const night = await club.tournament();
    const one = await give(night, club.ids[0], 1);
    const full = JSON.stringify(Array(1000).fill(one));
    await server.sql('UPDATE tournaments SET adjustments = $1 WHERE id = $2', [full, night.id]);
    await expect(give(night, club.ids[0], 1)).rejects.toThrow(/409.*1,000 penalties and bonuses/);
  });
});

describe('a Cup with a final from nothing, and a bye to it', () => {
  async function playCup(shield) {
    const { admin } = server;
    const club = await server.club(['Ann', 'Bo', 'Cy', 'Di']);
    const [ann, bo, cy, di] = club.ids;
    const season = await club.season(shield);
    const night = await club.tournament({
      ...{ games: 3, cuts: [{ afterGame: 2, places: 2, carry: false }] },
      ...{ seasonId: season.id, trophy: 'Cup', countsForShield: true },
      entries: [ann, bo, cy, { playerId: di, fromGame: 3 }],
    });
    for (const game of [1, 2])
      await admin.put(night.pad(game), totals(club.ids, [120, 110, 100])).expect(201);
    await give(night, cy, -20);
    const tables = [{ table: 1, playerIds: [ann, bo, di] }];
    await admin.put(`${night.path}/games/3/seating`, { tables }).expect(200);
    await admin.put(night.pad(3), totals([ann, bo, di], [70, 150, 80])).expect(201);
    await give(night, bo, -7);
    await admin.make(`${night.path}/close`, { force: true });
    return { club, season, night };
  }

  it.each([
    [{ method: 'total' }, { Ann: 240, Bo: 220, Cy: 180 }],
    [{ method: 'average' }, { Ann: 120, Bo: 110, Cy: 90 }],
    [
      { method: 'placings', placingPoints: [7, 5, 3, 1] },
      { Bo: 7, Di: 5, Ann: 3, Cy: 1 },
    ],
  ])('counts for a Shield by %j, wherever that is read', async (shield, values) => {
    const { club, season } = await playCup(shield);
    const { leaders } = (await server.admin.read(`${club.path}/home`)).shield;
    for (const rows of [(await season.shield()).standings, leaders])
      expect(columns(rows, 'name', 'value')).toEqual(Object.entries(values));
  });

  it('gives the podium and a career by the stage reached, and records by the cards', async () => {
    const { admin } = server;
    const { club, night } = await playCup({ method: 'total' });
    const [ann, bo, cy] = club.ids;
    const { last } = await admin.read(`${club.path}/home`);
    expect(columns(last.players, 'name', 'score', 'stageName')).toEqual([
      ['Bo', 143, 'Final'],
      ['Di', 80, 'Final'],
      ['Ann', 70, 'Final'],
    ]);
    expect((await admin.read(`/players/${cy}/career`)).nights).toMatchObject([
      { rank: 4, score: 180, adjustment: -20, games: 2, stageName: 'Qualifying' },
    ]);
    const [{ records }] = (await admin.read(`${club.path}/records`)).byRules;
    const holders = (kind) =>
      columns(records.find((record) => record.kind === kind).holders, 'name', 'figure');
    expect(holders('best-game')[0]).toEqual(['Bo', 150]);
    expect(holders('best-average')[0]).toEqual(['Bo', 370 / 3]);
    expect(holders('best-night')).toEqual(Object.entries({ Ann: 120, Bo: 110, Cy: 100 }));
    expect((await admin.read(`/players/${ann}/versus/${bo}`)).meetings).toMatchObject([
      { games: { won: 2, level: 0, lost: 1 }, nights: { won: 0, level: 0, lost: 1 } },
    ]);
    await expect(give(night, cy, 5, { game: 3 })).rejects.toThrow('Cy is not in the Final.');
  });
});
