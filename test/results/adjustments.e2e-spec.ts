import { pointersOf } from '../support/client';
import { columns, totals } from '../support/club';
import { useServer } from '../support/server';

const server = useServer();
const penalty = (playerId, amount = -10, more = {}) => ({
  playerId,
  amount,
  reason: 'A fourth throw',
  ...more,
});

it('changes a closed night, its trophy and the Shield, but no record of a game', async () => {
  const { admin } = server;
  const club = await server.club(['Ann', 'Bo'], { visibility: 'public' });
  const [ann, bo] = club.ids;
  const season = await club.season({ method: 'average' });
  const cup = { seasonId: season.id, trophy: 'Cup', countsForShield: true };
  const night = await club.played(
    [
      [160, 40],
      [100, 95],
    ],
    cup,
  );
  const results = async () => ({
    night: columns(await night.standings(), 'name', 'score'),
    shield: columns((await season.shield()).standings, 'name', 'value'),
    leader: (await admin.read(`${club.path}/home`)).shield.leaders[0].name,
    cup: (await admin.read(`${club.path}/honours`)).trophies[0].years[0].winners[0].name,
    nights: (await admin.read(`/players/${ann}/versus/${bo}`)).meetings[0].nights,
  });
  const records = async () => [
    (await admin.read(`${club.path}/records`)).byRules,
    await admin.read(`${club.path}/wall`),
    await admin.read(`/players/${ann}/records`),
  ];
  const [before, recordsBefore] = [await results(), await records()];

  const given = await admin.make(`${night.path}/adjustments`, penalty(ann));
  expect(await results()).toEqual({
    night: [
      ['Bo', 195],
      ['Ann', 190],
    ],
    shield: [
      ['Bo', 97.5],
      ['Ann', 95],
    ],
    leader: 'Bo',
    cup: 'Bo',
    nights: { won: 0, level: 0, lost: 1 },
  });
  expect(await records()).toEqual(recordsBefore);
  expect((await server.anyone.read(`${night.path}/standings`)).adjustments).toEqual([
    { id: given.id, ...penalty(ann), game: 2 },
  ]);

  await admin.delete(`${night.path}/adjustments/${given.id}`).expect(204);
  await admin.delete(`${night.path}/adjustments/${given.id}`).expect(404);
  expect(await results()).toEqual(before);
  const [last, first] = (await admin.read(`${club.path}/log`)).items;
  expect([first.summary, last.summary, last.particulars]).toEqual([
    'Gave a penalty of 10 in Club night.',
    'Took back a penalty of 10 in Club night.',
    ['Game: 2', 'Reason: A fourth throw'],
  ]);
});

it('refuses nothing at all, too much, a stranger, and a game that is not played', async () => {
  const club = await server.club(2);
  const [ann, bo] = club.ids;
  const night = await club.tournament({ entries: [ann] });
  const faultOf = async (body) =>
    pointersOf(await server.admin.post(`${night.path}/adjustments`, body).expect(422));
  for (const amount of [0, 0.5, 1001, -1001]) {
    expect(await faultOf(penalty(ann, amount))).toEqual(['/amount']);
  }
  expect(await faultOf(penalty(bo))).toEqual(['/playerId']);
  expect(await faultOf(penalty(ann, 1, { game: 2 }))).toEqual(['/game']);
  expect(await faultOf(penalty(ann, 1, { reason: ' ' }))).toEqual(['/reason']);
});

it("is an organiser's to give until the night is closed", async () => {
  const club = await server.club(1);
  const night = await club.tournament();
  const organiser = await night.helper('Noi', 'organiser');
  await server.admin.put(night.pad(), totals(club.ids, [100])).expect(201);
  const { id } = await organiser.make(`${night.path}/adjustments`, penalty(club.ids[0]));
  await organiser.make(`${night.path}/close`);
  await organiser.post(`${night.path}/adjustments`, penalty(club.ids[0])).expect(403);
  await organiser.delete(`${night.path}/adjustments/${id}`).expect(403);
});
