import { sum } from 'es-toolkit';
import fc from 'fast-check';
import { SEEDED } from '../support/arbitraries';
import { totals } from '../support/club';
import { useServer } from '../support/server';

const server = useServer();
const PLAYERS = 9;

const anyPlace = fc.tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 3 }));
const anyMove = fc.record({
  kind: fc.constantFrom(
    ...['submit', 'submit', 'submit', 'submit', 'correct', 'correct', 'void', 'move', 'move'],
    ...['redraw', 'merge', 'close', 'reopen'],
  ),
  night: fc.nat(1),
  place: anyPlace,
  to: anyPlace,
  pick: fc.nat(1000),
  // Few values, so that there are ties.
  scores: fc.array(fc.constantFrom(80, 90, 100), { minLength: 5, maxLength: 5 }),
});

/** The model: for each night its pads by place, each a list of cards, and whether it is closed. */
async function setUp() {
  const club = await server.club(PLAYERS);
  const season = await club.season({ method: 'total' });
  const nights = [];
  // The ends of the roster play on one night each, and so can be merged.
  for (const entries of [club.ids.slice(0, -2), club.ids.slice(2)]) {
    const night = await club.tournament({ entries, games: 3, seasonId: season.id });
    nights.push({ ...night, entries, pads: new Map(), isClosed: false });
  }
  return { club, season, nights };
}

async function whoSitsAt(night, [game, table]) {
  const { body } = await server.admin.get(`${night.path}/games/${game}/seating`);
  const drawn = body.tables?.find((each) => each.table === table)?.playerIds;
  return drawn ?? night.entries.slice(2 * table - 2, 2 * table);
}

/** Makes the move through the API and, only if that takes it, in the model. */
async function make({ club, nights }, { kind, place, to, pick, scores, ...move }) {
  const { admin } = server;
  const night = nights[move.night];
  const { pads } = night;
  const taken = [...pads.keys()][pick % pads.size] ?? place.join();
  const takenPath = night.pad(...taken.split(','));
  const reason = `Reason ${pick}`;
  const attempt = async (request, apply) => {
    const { ok, status } = await request;
    expect(status).toBeLessThan(500);
    if (ok) apply();
    return ok;
  };

  switch (kind) {
    case 'submit': {
      const { cards } = totals(await whoSitsAt(night, place), scores);
      const known = cards.filter((card) => card.playerId);
      const request = admin.put(night.pad(...place), { cards: known });
      return attempt(request, () => pads.set(place.join(), known));
    }
    case 'correct': {
      const cards = (pads.get(taken) ?? []).map((card, seat) => ({ ...card, total: scores[seat] }));
      const { etag = '"none"' } = (await admin.get(takenPath)).body;
      const request = admin.put(takenPath, { cards, reason }).set('If-Match', etag);
      return attempt(request, () => pads.set(taken, cards));
    }
    case 'void':
      return attempt(admin.post(`${takenPath}/void`, { reason }), () => pads.delete(taken));
    case 'move':
      return attempt(admin.post(`${takenPath}/move`, { reason, game: to[0], table: to[1] }), () => {
        const cards = pads.get(taken);
        pads.delete(taken);
        pads.set(to.join(), cards);
      });
    case 'redraw':
      return attempt(admin.post(`${night.path}/draw`, { seed: pick, fromGame: to[0] }), () => {});
    case 'merge': {
      const [gone, intoId] = [club.ids[pick % 3], club.ids.at(-to[0])];
      const request = admin.post(`/players/${gone}/merge`, { intoId });
      return attempt(request, () => rename(nights, gone, intoId));
    }
    default: {
      const request = admin.post(`${night.path}/${kind}`, kind === 'close' ? { force: true } : {});
      return attempt(request, () => (night.isClosed = kind === 'close'));
    }
  }
}

function rename(nights, gone, kept) {
  for (const night of nights) {
    night.entries = [...new Set(night.entries.map((id) => (id === gone ? kept : id)))];
    for (const card of [...night.pads.values()].flat()) {
      if (card.playerId === gone) card.playerId = kept;
    }
  }
}

/** By player: games, score, and rank by score. */
function workOut(nights) {
  const cards = nights.flatMap(({ pads }) => [...pads.values()].flat());
  const rows = [...new Set(cards.map((card) => card.playerId))].map((playerId) => {
    const own = cards.filter((card) => card.playerId === playerId).map((card) => card.total);
    return { playerId, games: own.length, score: sum(own) };
  });
  const rankOf = (row) => 1 + rows.filter((other) => other.score > row.score).length;
  return Object.fromEntries(rows.map((row) => [row.playerId, [row.games, row.score, rankOf(row)]]));
}

function byPlayer(standings, figure) {
  const played = standings.filter((row) => row.games > 0);
  return Object.fromEntries(
    played.map((row) => [row.playerId, [row.games, row[figure], row.rank]]),
  );
}

it('has the standings that its pads give, after any run of changes', async () => {
  const taken = new Set();
  const anyRun = fc.noBias(fc.array(anyMove, { minLength: 30, maxLength: 30 }));
  const keepsToTheModel = fc.asyncProperty(anyRun, async (moves) => {
    const scene = await setUp();
    for (const move of moves) {
      if (await make(scene, move)) taken.add(move.kind);
      for (const night of scene.nights)
        expect(byPlayer(await night.standings(), 'score')).toEqual(workOut([night]));
      const closed = scene.nights.filter((night) => night.isClosed);
      expect(byPlayer((await scene.season.shield()).standings, 'value')).toEqual(workOut(closed));
    }
  });
  await fc.assert(keepsToTheModel, { ...SEEDED, numRuns: 12, endOnFailure: true });
  expect(taken.size).toBe(8);
});
