import { stcBoxes } from './club';

/** A night with one table, and the phone of its link. */
export async function liveTable(server, fields = {}, size = 2) {
  const club = await server.club(['Ann', 'Bo', 'Cy'].slice(0, size));
  const night = await club.tournament(fields);
  const phone = await night.link();
  const pad = night.pad();
  let turns = 0;
  const table = {
    club,
    night,
    phone,
    pad,
    ids: club.ids,
    start: (more = {}) => phone.post(`${pad}/start`, { playerIds: club.ids, ...more }),
    turn: (seat, row, score, id = `t${++turns}`) =>
      phone.put(`${pad}/turns/${id}`, { playerId: club.ids[seat], row, score }),
    undo: (id) => phone.delete(`${pad}/turns/${id}`),
    scores: async () => (await phone.read(pad)).cards.map((card) => card.score),
    /** Ann makes 111, and the others 141. */
    async playOut() {
      for (const [row, [score]] of Object.entries(stcBoxes())) {
        for (const seat of club.ids.keys()) {
          await table.turn(seat, row, row === 'balut' && seat > 0 ? 30 : score).expect(201);
        }
      }
    },
  };
  return table;
}
