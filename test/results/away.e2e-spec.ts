import { columns } from '../support/club';
import { useServer } from '../support/server';

const server = useServer();
const HOST = 'Manila Club';

async function clubWithCup() {
  const { admin } = server;
  const club = await server.club(['Ann', 'Bo', 'Cy']);
  const season = await club.season();
  const fields = { trophy: 'Interport', seasonId: season.id, countsForShield: true };
  const night = await club.played([[150], [100]], fields);
  return {
    ...{ club, season, night },
    place: (...placings) => admin.patch(night.path, { away: { host: HOST, placings } }),
    line: async () =>
      (await admin.read(`${club.path}/honours`)).boards.find(({ trophy }) => trophy).lines[0],
    career: (seat) => admin.read(`/players/${club.ids[seat]}/career`),
    async holders(kind) {
      const { overall } = await admin.read(`${club.path}/records`);
      return overall
        .find((record) => record.kind === kind)
        ?.holders.map(({ name }) => name)
        .sort();
    },
  };
}

it('calls nobody the winner of a closed night once it is marked away', async () => {
  const { admin } = server;
  const { club, season, night, place, line, career, holders } = await clubWithCup();
  expect([await holders('most-wins'), await holders('most-trophies')]).toEqual([['Ann'], ['Ann']]);

  await place({ place: 2, of: 6 }).expect(200);
  const awayResult = { host: HOST, won: false, words: 'Our club came 2nd of 6' };
  expect(await line()).toMatchObject({ winners: [], teams: [], awayResult });
  expect([await holders('most-wins'), await holders('most-trophies')]).toEqual([
    undefined,
    undefined,
  ]);
  expect(await career(0)).toMatchObject({
    trophies: [],
    nights: [{ away: { own: null, shared: { place: 2 } } }],
  });
  expect((await admin.read(`${club.path}/nights`)).nights).toMatchObject([
    { winners: [], awayResult },
  ]);
  expect((await admin.read(`${club.path}/home`)).last).toMatchObject({ players: [], awayResult });
  expect((await season.shield()).standings).toEqual([]);
  expect((await admin.read(`${night.path}/prizes`)).prizes).toEqual([]);
  const { text } = await admin.get(`${night.path}/summary.txt`).expect(200);
  expect(text).toContain(
    `Away at ${HOST}\nOur club came 2nd of 6\n\nOur players\nAnn: 150\nBo: 100`,
  );
  expect(text).not.toContain('🥇');

  await admin.patch(night.path, { away: null }).expect(200);
  expect(await line()).toMatchObject({ winners: [{ name: 'Ann' }] });
});

it('gives a trophy that was won away to the club, the team or the player that won it', async () => {
  const { admin } = server;
  const { club, night, place, line, career, holders } = await clubWithCup();
  const [, bo, cy] = club.ids;
  await place({ place: 1 }).expect(200);
  expect([await holders('most-wins'), await holders('most-trophies')]).toEqual([
    undefined,
    ['Ann', 'Bo'],
  ]);

  await admin.patch(`${night.path}/entries/${bo}`, { team: 'Reds' }).expect(200);
  await place({ place: 13, team: 'Blues' }, { place: 1, team: 'reds' }).expect(200);
  expect((await line()).awayResult.words).toBe('reds came 1st; Blues came 13th');
  expect(await holders('most-trophies')).toEqual(['Bo']);
  expect((await career(1)).trophies).toMatchObject([{ trophy: 'Interport', awayAt: HOST }]);

  // Cy has no entry, and the placing still follows a new name and a merge.
  await place({ place: 1, of: 40, playerId: cy }).expect(200);
  expect(await holders('most-trophies')).toEqual(['Cy']);
  await admin.patch(`/players/${cy}`, { name: 'Cyril' }).expect(200);
  expect(columns((await line()).winners, 'name')).toEqual([['Cyril']]);
  await admin.delete(`/players/${cy}`).expect(409);
  await admin.make(`/players/${cy}/merge`, { intoId: bo });
  expect([await holders('most-wins'), await holders('most-trophies')]).toEqual([['Bo'], ['Bo']]);
});

it('keeps a placing with no card at all, and refuses one that cannot be', async () => {
  const { admin } = server;
  const { club, place } = await clubWithCup();
  const fields = { name: 'Friendly', date: '2026-06-01', ruleSet: 'stc', games: 4 };
  const away = { host: HOST, placings: [{ place: 3, of: 4 }] };
  const { id, countsForShield } = await admin.make(`${club.path}/tournaments`, { ...fields, away });
  await admin.make(`/tournaments/${id}/close`, {});
  expect(countsForShield).toBe(false);
  expect((await admin.read(`${club.path}/home`)).last).toMatchObject({ id, awayResult: away });

  const [stranger] = (await server.club(1)).ids;
  await place({ place: 5, of: 4 }).expect(422);
  await place({ place: 1 }, { place: 2 }).expect(422);
  await place({ place: 1, team: 'Reds', playerId: club.ids[0] }).expect(422);
  await place({ place: 1, playerId: stranger }).expect(422);
});
