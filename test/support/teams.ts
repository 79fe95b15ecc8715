/** A night with nobody entered, and ways to work on its teams. */
export async function teamNight(server, club, fields = {}) {
  const { admin } = server;
  const night = await club.tournament({ entries: [], ...fields });
  const entries = async () => (await admin.read(`${night.path}/entries`)).items;
  const state = () => admin.read(`${night.path}/teams`);
  return {
    ...night,
    entries,
    state,
    sheet: (lines, choices = {}, query = '') =>
      admin
        .post(`${night.path}/imports/entries?${query}`)
        .field('choices', JSON.stringify(choices))
        .attach('file', Buffer.from(lines.join('\n')), 'file'),
    move: (...moves) => admin.post(`${night.path}/teams/moves`, { moves }),
    lots: (body) => admin.post(`${night.path}/teams/lots`, body),
    async undo() {
      const { changeId } = (await state()).latest;
      return (await admin.post(`${night.path}/teams/undo`, { changeId }).expect(200)).body;
    },
    /** Each entrant as "name/team/club". */
    sides: async () =>
      (await entries()).map(({ name, team, club }) => [name, team, club].filter(Boolean).join('/')),
    guests: async () =>
      (await admin.read(`${club.path}/players`)).items.flatMap(({ name, guest }) =>
        guest ? name : [],
      ),
  };
}

export const INTERPORT = [
  'Name,Team,Club',
  'Ann,Harbour A,Harbour',
  'Bo,Harbour A,Harbour',
  'Cy,Hill A,Hill',
  'Di,Hill A,Hill',
];
