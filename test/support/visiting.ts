import { csv } from './importing';

export const HEADINGS = 'Date,Tournament,Player,Club,Team,Game,Score,Rule Set,Results From';
/** As the hosts export it, from [name, club, score]. */
export const event = (rows, { date = '2026-03-05', name = 'Interport' } = {}) =>
  csv(
    HEADINGS,
    ...rows.map(
      ([player, club, score]) =>
        `${date},${name},${player},${club},${club} A,1,${score},stc,Harbour`,
    ),
  );
export const FIELD = [
  ['Ann', 'Harbour', 130],
  ['Bo', 'Harbour', 120],
  ['Cy', 'Hill', 110],
  ['Di', 'Hill', 100],
];
export const withScore = (score) => [['Ann', 'Harbour', score], ...FIELD.slice(1)];
export const HILL = 'ourClub=Hill';

export const roster = async (club) =>
  (await club.list('players')).map(({ name, guest }) => (guest ? `guest ${name}` : name));

export function visitsAt(server) {
  const standings = async (club, index = 0) => {
    const { id } = (await club.list('tournaments'))[index];
    const read = await server.admin.read(`/tournaments/${id}/standings`);
    return read.standings.map(({ name, score }) => `${name} ${score}`);
  };
  const undo = ({ body }) => server.admin.delete(`/imports/${body.id}`).expect(200);
  return { standings, undo };
}
