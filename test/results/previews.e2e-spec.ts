import { totals } from '../support/club';
import { liveTable } from '../support/live-table';
import { useServer } from '../support/server';

const server = useServer();

async function playedNight(more = {}) {
  const club = await server.club(['Ann', 'Bo', 'Cy']);
  const season = await club.season({ method: 'total' });
  const entries = club.ids.map((playerId, index) => ({ playerId, team: index ? 'Blue' : 'Red' }));
  const scores = [
    [100, 150],
    [120, 60],
    [50, 40],
  ];
  const night = await club.played(scores, { seasonId: season.id, entries, ...more });
  const preview = (act, body?) => server.admin.make(`${night.path}/previews/${act}`, body);
  return { club, night, preview };
}

/** Each moved row as "kind name rank:figure rank:figure". */
const linesOf = ({ tables }) =>
  tables.flatMap(({ kind, rows }) =>
    rows.map(({ name, before, after }) => {
      const [from, to] = [before, after].map((at) => (at ? `${at.rank}:${at.figure}` : '-'));
      return `${kind} ${name} ${from} ${to}`;
    }),
  );

it('says what fewer games would do, and changes nothing', async () => {
  const { club, night, preview } = await playedNight();
  const log = await server.admin.read(`${club.path}/log`);
  const answer = await preview('edit', { games: 1 });
  expect([answer.cardsBefore, answer.cardsAfter]).toEqual([6, 3]);
  expect(linesOf(answer)).toEqual([
    ...['players Ann 1:250 2:100', 'players Bo 2:180 1:120', 'players Cy 3:90 3:50'],
    ...['teams Red 1:250 2:100', 'teams Blue 2:180 1:120'],
    ...['shield Ann 1:250 2:100', 'shield Bo 2:180 1:120', 'shield Cy 3:90 3:50'],
  ]);
  expect((await server.admin.read(night.path)).games).toBe(2);
  expect(await server.admin.read(`${club.path}/log`)).toEqual(log);
});

it('names the pads that do not count yet, and then never would', async () => {
  const { ids, night, phone, start, turn } = await liveTable(server, {
    games: 4,
    confirmPads: true,
  });
  const cutBy = async (act, body?) =>
    (await server.admin.make(`${night.path}/previews/${act}`, body)).pendingPadsCut;
  await start().expect(201);
  await turn(0, 'fours', 8).expect(201);
  await phone.put(night.pad(2), totals(ids, [90, 80])).expect(201);
  for (const game of [3, 4]) await phone.make(`${night.pad(game)}/start`, { playerIds: ids });
  await phone
    .put(`${night.pad(3)}/turns/a`, { playerId: ids[0], row: 'fours', score: 4 })
    .expect(201);

  expect(await cutBy('edit', { games: 3 })).toEqual([]);
  expect(await cutBy('edit', { games: 1 })).toEqual([
    { game: 2, table: 1 },
    { game: 3, table: 1 },
  ]);
  expect(await cutBy('delete')).toHaveLength(3);
});

it('says what a team size, a guest or a new name would do', async () => {
  const { club, preview } = await playedNight();
  expect(linesOf(await preview('edit', { teamSize: 2 }))).toEqual([
    'teams Red 1:250 2:250',
    'teams Blue 2:180 1:270',
  ]);
  expect(linesOf(await preview(`entries/${club.ids[1]}`, { guest: true }))).toEqual([
    'shield Bo 2:180 -',
    'shield Cy 3:90 2:90',
  ]);
  expect(linesOf(await preview('edit', { name: 'Thursday' }))).toEqual([]);
});

it('says that a night would leave the Shield, or the honours board', async () => {
  const { night, preview } = await playedNight({ trophy: 'Cup', countsForShield: true });
  const gone = ['shield Ann 1:250 -', 'shield Bo 2:180 -', 'shield Cy 3:90 -'];
  for (const edit of [{ seasonId: null }, { countsForShield: false }]) {
    expect(linesOf(await preview('edit', edit))).toEqual(gone);
  }
  const reopening = await preview('reopen');
  expect(linesOf(reopening)).toEqual(gone);
  expect([reopening.trophyBefore, reopening.trophyAfter]).toEqual(['Cup', null]);
  expect(await preview('delete')).toMatchObject({ cardsBefore: 6, cardsAfter: 0 });
  expect(await night.standings()).toHaveLength(3);
});

it('names who would go through and who would win, by a penalty or its taking back', async () => {
  const club = await server.club(['Ann', 'Bo', 'Cy']);
  const cuts = [{ afterGame: 1, places: 2, carry: false }];
  const night = await club.tournament({ games: 2, cuts });
  await server.admin.put(night.pad(1), totals(club.ids, [120, 100, 95])).expect(201);
  const preview = (act, body?) => server.admin.make(`${night.path}/previews/${act}`, body);
  const penalty = (amount) => ({ playerId: club.ids[1], game: 1, amount, reason: 'Late' });

  expect(await preview('adjustment', penalty(-1))).toMatchObject({ lines: [], prizes: [] });
  expect(await preview('adjustment', penalty(-5))).toMatchObject({
    lines: [{ through: [], tied: ['Bo', 'Cy'], out: [] }],
  });
  expect(await preview('adjustment', penalty(-10))).toMatchObject({
    lines: [{ stage: 'the Final', drawn: false, through: ['Cy'], tied: [], out: ['Bo'] }],
    prizes: [{ name: 'Lowest total', before: ['Cy'], after: ['Bo'] }],
  });

  const { id } = await server.admin.make(`${night.path}/adjustments`, penalty(-10));
  const takingBack = () => preview(`adjustments/${id}/take-back`);
  expect((await takingBack()).lines).toMatchObject([{ through: ['Bo'], out: ['Cy'] }]);
  await server.admin.put(night.pad(2), totals([club.ids[0], club.ids[2]], [90, 80])).expect(201);
  expect(await takingBack()).toMatchObject({
    lines: [],
    prizes: [{ name: 'Lowest total', before: ['Bo'], after: ['Cy'] }],
  });
});

it('refuses what the act itself would refuse', async () => {
  const { night } = await playedNight();
  await server.admin.post(`${night.path}/previews/edit`, { ruleSet: 'ibf' }).expect(409);
});
