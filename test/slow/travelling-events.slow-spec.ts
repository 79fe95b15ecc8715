import { groupBy, range } from 'es-toolkit';
import { seededRandom, shuffled } from '../../src/domain/chance/random';
import { csv, importingClub } from '../support/importing';
import { useServer } from '../support/server';
import { fileAt, resultsAt } from '../support/travelling';

const server = useServer();
const RUNS = Number(process.env.RUNS ?? 8);
const HOSTS = 'Test Club';
const NOTHING = { players: 0, tournaments: 0, cards: 0 };

/** Ann Lee is two of the hosts, one of Hill and one of Bay. */
const FIELD = [
  { name: 'Ann Lee', memberNo: 'M-701', email: 'ann@example.test' },
  { name: 'Ann Lee', memberNo: 'M-702' },
  { name: 'Søren', memberNo: 'M-703', email: 'soren@example.test' },
  { name: '=Bo' },
  { name: 'Ann Lee (Hill)', guest: true, club: 'Hill' },
  { name: 'สมชาย', guest: true, club: 'Hill' },
  { name: 'Di, "Jr."', club: 'Hill' },
  { name: 'Ann Lee', memberNo: 'M-705', guest: true, club: 'Bay' },
  { name: 'Eve', guest: true, club: 'Bay' },
  { name: 'Walk-in', guest: true },
];
const HILL = ['Ann Lee', 'สมชาย', 'Di, "Jr."'];

const FORMATS = [
  () => [],
  (carry) => [{ afterGame: 1, places: 3, carry }],
  (carry) => [{ afterGame: 2, places: 2, carry }],
  (carry) => [
    { afterGame: 1, places: 4, carry },
    { afterGame: 2, places: 2, carry: false },
  ],
];

/** Few different scores, so that ties abound. Some go home, and some of a later stage have no card. */
async function playEvent(random) {
  const { admin } = server;
  const pick = (items) => items[random(items.length)];
  const host = await server.club(FIELD.map(({ club, ...player }) => player));
  const varied = { name: 'House rules', basedOn: 'ibf', balutScore: { base: 25, addPips: false } };
  const ruleSet = pick(['stc', 'ibf', (await admin.make(`${host.path}/rule-sets`, varied)).id]);
  const hasTeams = random(3) > 0;
  const ownClub = pick([undefined, 'Harbour']);
  const cuts = pick(FORMATS)(random(2) === 0);
  const night = await host.tournament({
    ...{
      name: 'Interport',
      trophy: 'Interport Trophy',
      notes: 'Ring Noi',
      games: 3,
      ruleSet,
      cuts,
    },
    ...(hasTeams && { teamSize: pick([null, 1]), cutsBy: pick([null, 'players']) }),
    entries: host.ids.map((playerId, index) => ({
      playerId,
      club: FIELD[index].club ?? (FIELD[index].guest ? undefined : ownClub),
      team: hasTeams ? `Team ${index >> 1}` : undefined,
    })),
  });
  const read = () => admin.read(`${night.path}/standings`);
  const figures = () =>
    ruleSet === 'stc' ? { total: pick([90, 100]) } : { total: 400, points: pick([4, 6]) };
  const throwOff = (kind, keys) =>
    admin.post(`${night.path}/throw-offs`, { [kind]: shuffled(keys, random) });

  for (const game of [1, 2, 3]) {
    const isAfterCut = cuts.some(({ afterGame }) => afterGame === game - 1);
    if (isAfterCut) {
      const gone = `${night.path}/entries/${pick(host.ids)}`;
      if (random(2) === 0) await admin.patch(gone, { lastGame: game - 1 });
      const { lines, cutsBy } = await read();
      const { tied } = lines.at(-1);
      if (tied.length > 0)
        await throwOff(cutsBy === 'teams' ? 'teams' : 'playerIds', tied).expect(201);
    }
    if (game === 1 || isAfterCut) {
      const draw = await admin.post(`${night.path}/draw`, { fromGame: game });
      // Too few may be left, and the event then ends here.
      if (game > 1 && draw.status === 409) break;
    }
    const { tables } = (await admin.read(`${night.path}/draw`)).games.find(
      (each) => each.game === game,
    );
    for (const { table, playerIds } of tables) {
      const absentId = game > 1 && random(2) === 0 && playerIds[0];
      const cards = playerIds.map((playerId) => ({
        playerId,
        ...(playerId === absentId ? { absent: true } : figures()),
      }));
      await admin.put(night.pad(game, table), { cards }).expect(201);
      if (random(2) === 0) continue;
      const adjustment = { playerId: pick(playerIds), game, amount: pick([-10, -2, 2]) };
      await admin.make(`${night.path}/adjustments`, {
        ...adjustment,
        reason: '-a "fourth"; throw',
      });
    }
  }
  const { standings, teams } = await read();
  for (const [kind, rows] of Object.entries({ playerIds: standings, teams })) {
    for (const level of Object.values(groupBy(rows, ({ rank }) => rank))) {
      const keys = level.map((row) => row.playerId ?? row.team);
      if (keys.length > 1 && random(3) > 0) await throwOff(kind, keys);
    }
  }
  await admin.make(`${night.path}/close`, { force: true });
  return { host, night };
}

const upload = (club, file, query = '') =>
  server.admin.post(`${club.path}/imports/results?${query}`).type('bin').send(file);
const stored = async (request) => {
  const { status, body } = await request;
  expect(status === 200 ? null : body).toBe(null);
  return body;
};
const nightOf = async (club) => (await club.list('tournaments'))[0];

it.each(range(1, RUNS + 1))('gives the same standings after any journey: seed %i', async (seed) => {
  const { admin } = server;
  const random = seededRandom(seed);
  const { host, night } = await playEvent(random);
  const format = seed % 2 ? 'csv' : 'xlsx';
  const file = await fileAt(admin, `${night.path}/results.${format}`);
  const text = String(await fileAt(admin, `${night.path}/results.csv`));
  expect(text).not.toMatch(/M-70|@|Ring Noi/);

  async function expectSameAt(id) {
    expect(await resultsAt(admin, id)).toEqual(await resultsAt(admin, night.id, HOSTS));
  }
  const hill = await importingClub(server, HILL);
  const first = await stored(upload(hill, file, 'ourClub=Hill'));
  const copy = await nightOf(hill);
  await expectSameAt(copy.id);
  const members = (await admin.read(`/tournaments/${copy.id}/entries`)).items.filter(
    ({ guest }) => !guest,
  );
  expect(members.map(({ playerId, club }) => [playerId, club]).sort()).toEqual(
    hill.ids.map((id) => [id, 'Hill']).sort(),
  );
  expect(await hill.shield()).toEqual({});

  for (const [club, query] of [
    [hill, 'ourClub=Hill'],
    [hill, ''],
    [host, ''],
  ]) {
    expect(await stored(upload(club, file, query))).toMatchObject({ id: null, created: NOTHING });
  }

  const whole = await fileAt(admin, `${host.path}/results.${format}`);
  const moved = await importingClub(server);
  await stored(upload(moved, whole));
  expect(await resultsAt(admin, (await nightOf(moved)).id)).toEqual(
    await resultsAt(admin, night.id),
  );
  for (const club of [host, moved]) {
    expect(await stored(upload(club, whole))).toMatchObject({ id: null, notes: [] });
  }

  const before = await resultsAt(admin, copy.id);
  const pad = await admin.read(night.pad(1, 1));
  const cards = pad.cards.map(({ playerId, score, points }, seat) => ({
    playerId,
    total: seat === 0 ? score + 7 : score,
    ...(points !== null && { points }),
  }));
  await admin
    .put(night.pad(1, 1), { cards, reason: 'Added up wrongly' })
    .set('If-Match', '*')
    .expect(200);
  const bonus = {
    playerId: host.ids[random(FIELD.length)],
    game: 1,
    amount: 3,
    reason: 'Fair play',
  };
  await admin.make(`${night.path}/adjustments`, bonus);
  const corrected = await fileAt(admin, `${night.path}/results.${format}`);
  const second = await stored(upload(hill, corrected, 'ourClub=Hill'));
  expect(second).toMatchObject({ newPlayers: [], tournaments: [{ outcome: 'corrected' }] });
  await expectSameAt(copy.id);

  await admin.delete(`/imports/${second.id}`).expect(200);
  expect(await resultsAt(admin, copy.id)).toEqual(before);
  await admin.delete(`/imports/${first.id}`).expect(200);
  const left = ['tournaments', 'players', 'rule-sets'].map(
    async (things) => (await hill.list(things)).length,
  );
  expect(await Promise.all(left)).toEqual([0, HILL.length, 0]);
});

/** A line's cells, with their quotation marks left on. */
const cellsOf = (line) => line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/);

it.each(range(1, RUNS + 1))(
  'claims no win from a file with rows deleted: seed %i',
  async (seed) => {
    const { admin } = server;
    const random = seededRandom(1000 + seed);
    const { night } = await playEvent(random);
    const file = await fileAt(admin, `${night.path}/results.csv`);
    const [headings, ...rows] = String(file).trim().split(/\r?\n/).map(cellsOf);
    const at = (row, heading) => row[headings.indexOf(heading)] ?? '';
    const truth = await resultsAt(admin, night.id, HOSTS);
    const rankOf = (name) => truth.teams.find(({ team }) => team === name).rank;
    const ofHill = rows.filter((row) => at(row, 'Club') === 'Hill');
    const [anyRow, anyTeam] = [random(rows.length), at(rows[random(rows.length)], 'Team')];
    const subsets = [
      ofHill,
      ofHill.filter(() => random(3) > 0),
      rows.filter((row) => at(row, 'Team') === anyTeam),
      rows.filter((row) => at(row, 'Place') !== '1'),
      rows.filter((row) => !at(row, 'Team Place').startsWith('1 ')),
      rows.filter((_, index) => index !== anyRow),
      rows.filter(() => random(2) === 0),
    ].filter(({ length }) => length > 0 && length < rows.length);

    const [fresh, holder] = [await importingClub(server), await importingClub(server, HILL)];
    await stored(upload(holder, file, 'ourClub=Hill'));
    const held = await nightOf(holder);
    let awayMatches = 0;
    for (const kept of subsets) {
      const dropped = kept === ofHill ? null : [null, 'Club'][random(2)];
      const lines = [headings, ...kept].map((row) =>
        row.filter((_, index) => headings[index] !== dropped),
      );
      const cut = Buffer.from(csv(...lines.map((row) => row.join(','))));
      const ours = dropped ? 'unnamed' : 'Hill';
      await upload(holder, cut, `ourClub=${ours}`);
      expect(await resultsAt(admin, held.id)).toEqual(truth);

      for (const query of ['', 'ourClub=none', `ourClub=${ours}`]) {
        const { status, body } = await upload(fresh, cut, query);
        if (status === 422) continue;
        const { id, away } = await nightOf(fresh);
        const { items } = await admin.read(`/tournaments/${id}/entries`);
        for (const { place, team, playerId } of away.placings) {
          const name = items
            .find((entry) => entry.playerId === playerId)
            ?.name.replace(/ \(.*/, '');
          const ranks = truth.players.filter((row) => row.name === name).map(({ rank }) => rank);
          expect(team ? [rankOf(team)] : ranks).toContain(place);
        }
        awayMatches += Number(away.placings.length > 0);
        await admin.delete(`/imports/${body.id}`).expect(200);
      }
    }
    // A variation is in the first row alone, and a file that has lost it is refused.
    if (!headings.includes('Variation')) expect(awayMatches).toBeGreaterThan(0);
  },
);
