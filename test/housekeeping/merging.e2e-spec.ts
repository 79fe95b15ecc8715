import { columns, totals } from '../support/club';
import { csv } from '../support/importing';
import { useServer } from '../support/server';

const server = useServer();

/** Rob and Robert are one person, and both are entered. */
async function twoSpellings(terms = [], more = {}) {
  const club = await server.club(['Rob', 'Robert', 'Mei', 'Tom']);
  const [rob, robert, mei, tom] = club.ids;
  const entries = club.ids.map((playerId, index) => ({ playerId, ...terms[index] }));
  const night = await club.tournament({ games: 2, entries, ...more });
  const entry = (id) => `${night.path}/entries/${id}`;
  return {
    ...{ club, night, rob, robert, mei, tom, entry },
    merge: () => server.admin.post(`/players/${rob}/merge`, { intoId: robert }),
    preview: () => server.admin.post(`/players/${rob}/merge/preview`, { intoId: robert }),
    write: (game, ids, scores) =>
      server.admin.put(night.pad(game), totals(ids, scores)).expect(201),
    seat: (game, ...tables) =>
      server.admin
        .put(`${night.path}/games/${game}/seating`, {
          tables: tables.map((playerIds, index) => ({ table: index + 1, playerIds })),
        })
        .expect(200),
    seated: async () =>
      (await server.admin.read(`${night.path}/draw`)).games.map(({ tables }) =>
        tables.map(({ playerIds }) => playerIds),
      ),
  };
}

it('makes one entry of two that played different games, and says beforehand how', async () => {
  const { club, night, rob, robert, mei, tom, entry, merge, preview, write, seat, seated } =
    await twoSpellings([{ team: 'Reds' }, { fromGame: 2 }, { team: 'Reds' }]);
  const edit = (id, terms) => server.admin.patch(entry(id), terms).expect(200);
  await edit(rob, { lastGame: 1, keepsTable: 1, apartFrom: [tom, robert] });
  await edit(robert, { guest: true });
  await edit(mei, { apartFrom: [rob, robert] });
  await seat(1, [rob, mei, tom]);
  await seat(2, [mei, robert, tom]);
  await write(1, [rob, mei, tom], [100, 70, 60]);
  await write(2, [mei, robert, tom], [70, 100, 60]);
  await server.admin.make(`${night.path}/throw-offs`, { playerIds: [rob, robert] });
  await server.admin.make(`${night.path}/prizes`, { name: 'Loudest', playerIds: [rob, robert] });
  await server.admin.make(`${night.path}/close`);

  const [before, log] = [await night.standings(), await server.admin.read(`${club.path}/log`)];
  expect((await preview().expect(200)).body).toMatchObject({
    leaving: { nights: 1, games: 1 },
    staying: { nights: 1, games: 1 },
    merged: { nights: 1, games: 2 },
    sharedNights: [
      {
        leaving: { rank: 3, score: 100 },
        staying: { rank: 4, score: 100 },
        merged: { rank: 1, score: 200, games: 2 },
        teams: [{ team: 'Reds', from: 240, to: 340 }],
        throwOffsEnded: 1,
      },
    ],
  });
  expect([await night.standings(), await server.admin.read(`${club.path}/log`)]).toEqual([
    before,
    log,
  ]);

  await merge().expect(200);
  expect(columns(await night.standings(), 'name', 'score')).toEqual([
    ['Robert', 200],
    ['Mei', 140],
    ['Tom', 120],
  ]);
  expect(await server.admin.read(entry(robert))).toMatchObject({
    ...{ fromGame: 1, lastGame: null, guest: false },
    ...{ team: 'Reds', keepsTable: 1, apartFrom: [tom] },
  });
  expect((await server.admin.read(entry(mei))).apartFrom).toEqual([robert]);
  expect(await seated()).toEqual([[[robert, mei, tom]], [[mei, robert, tom]]]);
  expect((await server.admin.read(night.pad(1))).cards[0].playerId).toBe(robert);
  const { prizes } = await server.admin.read(`${night.path}/prizes`);
  expect(columns(prizes.at(-1).players, 'playerId')).toEqual([[robert]]);
  expect((await server.admin.read(`${night.path}/throw-offs`)).items).toEqual([]);
});

it('takes each spelling off the pads on which it was marked absent, live ones too', async () => {
  const { night, rob, robert, mei, tom, merge, seat, seated } = await twoSpellings();
  await seat(1, [rob, mei], [robert, tom]);
  await seat(2, [rob, robert, mei, tom]);
  await server.admin.put(night.pad(1, 1), totals([rob, mei], [100, 70])).expect(201);
  const cards = [
    { playerId: robert, absent: true },
    { playerId: tom, total: 60 },
  ];
  await server.admin.put(night.pad(1, 2), { cards }).expect(201);
  await server.admin.make(`${night.pad(2)}/start`, {
    playerIds: [robert, mei, tom],
    absentIds: [rob],
  });
  const turn = (playerId) =>
    server.admin.put(`${night.pad(2)}/turns/${playerId}`, { playerId, row: 'fours', score: 8 });
  await turn(robert).expect(201);

  await merge().expect(200);
  expect(await seated()).toEqual([[[robert, mei], [tom]], [[robert, mei, tom]]]);
  await turn(mei).expect(201);
  const onPad = async (...place) =>
    (await server.admin.read(night.pad(...place))).cards.map(({ playerId }) => playerId);
  expect([await onPad(1, 1), await onPad(1, 2), await onPad(2, 1)]).toEqual([
    [robert, mei],
    [tom],
    [robert, mei, tom],
  ]);
});

it('leaves one seat a game on a night that is yet to be played', async () => {
  const { rob, robert, mei, tom, merge, seat, seated } = await twoSpellings();
  await seat(1, [rob, mei], [robert, tom]);
  await merge().expect(200);
  expect(await seated()).toEqual([[[mei], [robert, tom]]]);
});

it('gives no seat in a game that neither spelling was entered for', async () => {
  const { rob, robert, mei, tom, entry, merge, seat, seated } = await twoSpellings(
    [{}, { fromGame: 3 }],
    { games: 3 },
  );
  await seat(2, [rob, mei, tom]);
  await server.admin.patch(entry(rob), { lastGame: 1 }).expect(200);
  await merge().expect(200);
  expect(await seated()).toEqual([[[mei, tom]]]);
  expect(await server.admin.read(entry(robert))).toMatchObject({ fromGame: 1, lastGame: null });
});

it('voids a line-up that has both spellings and no turn, and leaves one that has just one', async () => {
  const { night, rob, robert, mei, tom, merge } = await twoSpellings();
  await server.admin.make(`${night.pad(1)}/start`, { playerIds: [rob, robert, mei] });
  await server.admin.make(`${night.pad(2)}/start`, { playerIds: [rob, tom] });
  await merge().expect(200);
  await server.admin.make(`${night.pad(1)}/start`, { playerIds: [mei, robert] });
  expect(columns((await server.admin.read(night.pad(2))).cards, 'playerId').flat()).toEqual([
    robert,
    tom,
  ]);
});

it('hands over the seat of a latecomer to a live pad', async () => {
  const { night, rob, robert, mei, tom, merge } = await twoSpellings();
  const turn = (playerId) =>
    server.admin.put(`${night.pad()}/turns/${playerId}`, { playerId, row: 'fours', score: 8 });
  await server.admin.make(`${night.pad()}/start`, { playerIds: [mei, tom], absentIds: [rob] });
  await turn(mei).expect(201);
  await server.admin.make(`${night.pad()}/join`, { playerId: rob });
  await merge().expect(200);
  await turn(tom).expect(201);
  await turn(robert).expect(201);
});

it('passes over the cards of an import that is still on its way in', async () => {
  const club = await server.club(['Rob', 'Robert']);
  const file = csv('Date,Player,Game 1', '2026-03-05,Rob,90', '2026-03-05,Robert,80');
  const { id } = await server.admin.make(`${club.path}/imports/results?ruleSet=stc`, file);
  await server.sql('UPDATE tournaments SET club_id = NULL WHERE import_id = $1', [id]);
  await server.admin.post(`/players/${club.ids[0]}/merge`, { intoId: club.ids[1] }).expect(200);
});

it('refuses two who played one game, names it, and changes nothing', async () => {
  const { night, rob, robert, mei, merge, preview, write } = await twoSpellings();
  await write(1, [rob, mei], [100, 70]);
  await write(2, [rob, robert], [90, 80]);
  for (const attempt of [preview, merge]) {
    expect((await attempt().expect(409)).body.detail).toMatch(
      /^Rob and Robert both have a card for game 2 of Club night, on 5 March 2026\./,
    );
  }
  expect(await night.standings()).toHaveLength(3);
});

it('refuses two who played for different teams, until they are in one', async () => {
  const { rob, robert, mei, entry, merge, write } = await twoSpellings([
    { team: 'Reds' },
    { team: 'Blues' },
  ]);
  await write(1, [rob, mei], [100, 70]);
  await write(2, [robert, mei], [90, 80]);
  expect((await merge().expect(409)).body.detail).toContain('different teams, Reds and Blues');
  await server.admin.patch(entry(rob), { team: 'Blues' }).expect(200);
  await merge().expect(200);
});

it('merges two spellings from a spreadsheet, which then imports again as nothing new', async () => {
  const club = await server.club(['Rob', 'Robert']);
  const file = csv('Date,Player,Game 1,Game 2', '2026-03-05,Rob,90,', '2026-03-05,Robert,,80');
  const importFile = () => server.admin.make(`${club.path}/imports/results?ruleSet=stc`, file);
  await importFile();
  await server.admin.make(`/players/${club.ids[0]}/merge`, { intoId: club.ids[1] });
  const [night] = (await server.admin.read(`${club.path}/tournaments`)).items;
  const { standings } = await server.admin.read(`/tournaments/${night.id}/standings`);
  expect(columns(standings, 'name', 'score')).toEqual([['Robert', 170]]);
  expect((await importFile()).created).toEqual({ players: 0, tournaments: 0, cards: 0 });
});

it('hands over an entry that was unticked, for when it is ticked again', async () => {
  const club = await server.club(['Rob', 'Robert']);
  const [rob, robert] = club.ids;
  const night = await club.tournament({ entries: [{ playerId: rob, team: 'Reds' }] });
  await server.admin.delete(`${night.path}/entries/${rob}`).expect(204);
  await server.admin.make(`/players/${rob}/merge`, { intoId: robert });
  const { items } = await server.admin.make(`${night.path}/entries`, {
    entries: [{ playerId: robert }],
  });
  expect(columns(items, 'name', 'team')).toEqual([['Robert', 'Reds']]);
});

it("hands over another's wish to sit apart from a spelling that was unticked", async () => {
  const { rob, robert, mei, entry, merge } = await twoSpellings();
  for (const id of [mei, robert])
    await server.admin.patch(entry(id), { apartFrom: [rob] }).expect(200);
  await server.admin.delete(entry(rob)).expect(204);
  await merge().expect(200);
  const apartFrom = async (id) => (await server.admin.read(entry(id))).apartFrom;
  expect([await apartFrom(mei), await apartFrom(robert)]).toEqual([[robert], []]);
});
