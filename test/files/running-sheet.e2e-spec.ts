import { range } from 'es-toolkit';
import { seededRandom } from '../../src/domain/chance/random';
import { columns } from '../support/club';
import { csv, importingClub } from '../support/importing';
import { useServer } from '../support/server';

const server = useServer();
const SPELLINGS = [
  (name) => name,
  (name) => `${name}*`,
  (name) => name.split(' ').reverse().join(', '),
];

it.each(range(1, 3))(
  'counts each row once and for its own player, as they are renamed, merged and anonymised: seed %i',
  async (seed) => {
    const random = seededRandom(seed);
    const club = await importingClub(server, ['Ann Lee', 'Bo Tan', 'Cy Ng', 'Dee Holm']);
    const people = (await club.list('players')).map(({ id, name }) => ({
      id,
      name,
      total: 0,
      isGone: false,
    }));
    const changes = [
      async (person, month) => {
        person.name = `${person.name.split(' ')[0]} Married${month}`;
        await server.admin.patch(`/players/${person.id}`, { name: person.name }).expect(200);
      },
      async (person, month) => {
        const { id } = await server.admin.make(`${club.path}/players`, {
          name: `Twin Record${month}`,
        });
        await server.admin.make(`/players/${person.id}/merge`, { intoId: id });
        person.id = id;
      },
      async (person) => {
        await server.admin.make(`/players/${person.id}/anonymise`);
        person.isGone = true;
      },
    ];

    const rows: string[] = [];
    for (const month of range(1, 8)) {
      const names = people.map((person, index) => {
        const name = SPELLINGS[random(SPELLINGS.length)](person.name);
        const score = 10 * month + index;
        rows.push(`2026-0${month}-05,"${name}",${score}`);
        person.total += score;
        return { name, playerId: person.id };
      });
      const file = csv('Date,Player,G1', ...rows);
      await club.results(file, undefined, { names }).expect(200);
      const person = people[random(people.length)];
      if (!person.isGone) await changes[random(changes.length)](person, month);
      expect((await club.results(file).expect(200)).body.id).toBeNull();
    }
    const { standings } = await server.admin.read(`/seasons/${club.seasonId}/standings`);
    expect(columns(standings, 'playerId', 'value').sort()).toEqual(
      columns(people, 'id', 'total').sort(),
    );
  },
);

describe('an old row that looks new', () => {
  const sheet = (day, name) =>
    csv(
      'Date,Player,G1',
      ...[`${name},100`, 'Bo,90', 'Cy,80'].map((row) => `2026-03-${day},${row}`),
    );
  const isAsked = async (request, words) =>
    expect((await request.expect(422)).body.errors).toMatchObject([
      { row: 2, code: 'results-stored-otherwise', detail: expect.stringContaining(words) },
    ]);

  it('is asked about where its name has changed, and can be either', async () => {
    const club = await importingClub(server);
    await club.results(sheet('05', 'Ann Lee')).expect(200);
    const file = sheet('05', 'Ann Holm');
    await isAsked(club.results(file), 'for Ann Lee, and here they would go to Ann Holm too');
    const cardsWith = async (choices) =>
      (await club.preview(file, undefined, choices)).report.created.cards;
    expect(await cardsWith({ names: [{ name: 'Ann Holm', sameAs: 'Ann Lee' }] })).toBe(0);
    expect(await cardsWith({ rows: [{ row: 2, meaning: 'data' }] })).toBe(1);
  });

  it("is asked about where one row's date has changed, or a latecomer is added too", async () => {
    const club = await importingClub(server);
    const withCy = (day) =>
      csv(
        'Date,Player,G1,G2',
        `2026-03-${day},Cy,64,55`,
        '2026-03-05,Ann,100,91',
        '2026-03-05,Bo,82,73',
      );
    await club.results(withCy('15')).expect(200);
    await isAsked(club.results(withCy('05')), 'already, on 15 March 2026');
    const later = csv(
      'Date,Player,G1,G2',
      '2026-03-06,Ann,100,91',
      '2026-03-06,Di,50,',
      '2026-03-06,Bo,82,73',
    );
    await isAsked(club.results(later), 'already, on 5 March 2026');
  });

  it('is asked about where its date has changed', async () => {
    const club = await importingClub(server);
    await club.results(sheet('05', 'Ann')).expect(200);
    await isAsked(club.results(sheet('06', 'Ann')), 'already, on 5 March 2026');
    await club
      .results(sheet('06', 'Ann'), undefined, { rows: [{ row: 2, meaning: 'data' }] })
      .expect(200);
  });
});

it.each([
  ['Season 12', 200],

  ['2029/30', 200],
  ['Spring 2030', 422],
])('makes one season, and not one a month, for %s', async (label, status) => {
  const club = await importingClub(server);

  const rows = ['01', '02'].map((month) => `2030-${month}-10,${label},Ann,${month}`);
  const send = (count) =>
    club.results(
      csv('Date,Season,Player,G1', ...rows.slice(0, count)),
      'ruleSet=stc&makeSeasons=true',
    );
  await send(1).expect(200);
  await send(2).expect(status);
  expect(await club.list('seasons')).toHaveLength(2);
});

it('puts no night of the next numbered season on the Shield of the last', async () => {
  const club = await importingClub(server);
  const send = (...rows) =>
    club.results(csv('Date,Season,Player,G1', ...rows), 'ruleSet=stc&makeSeasons=true');
  await send('2030-01-10,Season 12,Ann,90', '2030-03-10,Season 12,Ann,80').expect(200);
  expect((await send('2030-04-10,Season 12,Ann,70').expect(200)).body.newSeasons).toEqual([]);
  expect((await send('2030-09-10,Season 13,Ann,60').expect(422)).body.detail).toContain(
    'lies in Season 12',
  );
});
