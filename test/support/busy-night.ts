import { chunk, range, sumBy } from 'es-toolkit';
import { stcBoxes } from './club';

const GAMES = 50;
const TABLES = 4;

/** A night whose tables write without a pause, half in whole pads and half turn by turn. */
export async function busyNight(admin, club) {
  const night = await club.tournament({ games: GAMES });
  const seated = chunk(club.ids, club.ids.length / TABLES);
  const acknowledged = [];

  function* writesAt(table) {
    const playerIds = seated[table - 1];
    for (const game of range(1, GAMES + 1)) {
      const pad = night.pad(game, table);
      const boxes = stcBoxes({ choice: [5 + (game % 25)] });
      if (table % 2 === 1) {
        const cards = playerIds.map((playerId) => ({ playerId, boxes }));
        yield { request: admin.put(pad, { cards }), game, table, cards };
        continue;
      }
      yield { request: admin.post(`${pad}/start`, { playerIds }), game, table, cards: [] };
      for (const [row, [score]] of Object.entries(boxes)) {
        for (const playerId of playerIds) {
          const request = admin.put(`${pad}/turns/${row}-${playerId}`, { playerId, row, score });
          yield { request, game, table, cards: [{ playerId, boxes: { [row]: [score] } }] };
        }
      }
    }
  }

  /** Gives the status that stopped the table, or 0 where no answer came. */
  async function playUntilRefused(table) {
    for (const { request, ...write } of writesAt(table)) {
      const { status } = await request.catch(() => ({ status: 0 }));
      if (status !== 201) return status;
      acknowledged.push(write);
    }
    return 201;
  }

  return {
    acknowledged,
    play: () => Promise.all(range(1, TABLES + 1).map(playUntilRefused)),
    async expectWhole() {
      const { items: pads, next } = await admin.read(`${night.path}/pads?limit=200`);
      expect(next).toBeNull();
      for (const { game, table, cards } of acknowledged) {
        const stored = pads.find((pad) => pad.game === game && pad.table === table);
        expect(stored).toBeDefined();
        for (const card of cards)
          expect(stored.cards.find(({ playerId }) => playerId === card.playerId)).toMatchObject(
            card,
          );
      }
      await expectPartsToAgree(admin, night, pads);
    },
  };
}

/** A pad, its revisions and its cards in the standings are stored apart, so half of one would show. */
async function expectPartsToAgree(admin, night, pads) {
  for (const { game, table, revision } of pads) {
    const { items } = await admin.read(`${night.pad(game, table)}/revisions?limit=200`);
    expect(items).toHaveLength(revision);
  }
  const counted = pads.filter((pad) => pad.counts).flatMap((pad) => pad.cards);
  const standings = await night.standings();
  expect(sumBy(standings, (row) => row.games)).toBe(counted.length);
  expect(sumBy(standings, (row) => row.score)).toBe(sumBy(counted, (card) => card.score));
}
