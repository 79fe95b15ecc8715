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
