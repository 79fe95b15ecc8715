import { sum } from 'es-toolkit';
import fc from 'fast-check';
import { SEEDED } from '../support/arbitraries';
import { totals } from '../support/club';
import { lineOf, shieldOf, stageInPlay, standingsOf } from '../support/cup-model';
import { cupMoves, readSeats } from '../support/cup-moves';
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

const anyCup = fc.record({
  carries: fc.tuple(fc.boolean(), fc.boolean()),
  moves: fc.array(
    fc.record({
      kind: fc.constantFrom(
        ...Array(8).fill('next'),
        ...['draw', 'throwOff', 'withdraw', 'comeBack', 'adjust', 'takeBack', 'correct', 'void'],
      ),
      pick: fc.nat(1000),
      scores: fc.array(fc.constantFrom(80, 90, 100), { minLength: 5, maxLength: 5 }),
    }),
    { minLength: 36, maxLength: 36 },
  ),
});

/** Qualifying of two games, semi-finals at two tables, and a final. */
async function setUpCup(carries) {
  const club = await server.club(PLAYERS);
  const season = await club.season();
  const cuts = [
    { afterGame: 2, places: 6, carry: carries[0] },
    { afterGame: 3, places: 3, carry: carries[1] },
  ];
  const night = await club.tournament({ games: 4, cuts, seasonId: season.id });
  await server.admin.make(`${night.path}/draw`, { seed: 1 });
  const unplayed = { pads: new Map(), lastGames: new Map(), adjustments: [], throwOffs: [] };
  const cup = { ...night, ...unplayed, ids: club.ids, cuts, season };
  await readSeats(server.admin, cup);
  return cup;
}

async function expectCupAsModelled(cup) {
  const { standings, lines } = await server.admin.read(`${cup.path}/standings`);
  const rows = standings.map((row) => [row.playerId, [row.rank, row.stage, row.score]]);
  expect(Object.fromEntries(rows)).toEqual(standingsOf(cup));
  const unordered = ({ qualified, tied }) => [qualified.toSorted(), tied.toSorted()];
  const reached = cup.cuts.slice(0, stageInPlay(cup) + 1);
  expect(lines.map(unordered)).toEqual(reached.map((_, stage) => unordered(lineOf(cup, stage))));
}

it("has a Cup's order, lines, draws and Shields as its rules give them, after any run", async () => {
  const { admin } = server;
  const happened = new Set();
  const keepsToTheModel = fc.asyncProperty(fc.noBias(anyCup), async ({ carries, moves }) => {
    const cup = await setUpCup(carries);
    for (const { kind, ...chances } of moves) {
      const word = await cupMoves(admin, cup, chances)[kind]();
      if (word) happened.add(word);
      await readSeats(admin, cup);
      await expectCupAsModelled(cup);
    }
    await admin.make(`${cup.path}/close`, { force: true });
    const byPlacings = { method: 'placings', placingPoints: [12, 8, 6, 5, 4, 3, 2] };
    for (const shield of [{ method: 'total' }, { method: 'average' }, byPlacings]) {
      await admin.patch(cup.season.path, { shield }).expect(200);
      const values = (await cup.season.shield()).standings.map((row) => [row.playerId, row.value]);
      expect(Object.fromEntries(values)).toEqual(shieldOf(cup, shield));
    }
  });
  await fc.assert(keepsToTheModel, { ...SEEDED, numRuns: 12, endOnFailure: true });
  expect([...happened].sort()).toEqual([
    ...['adjusted', 'back', 'corrected', 'corrected before a played stage', 'drawn'],
    ...['played stage 0', 'played stage 1', 'played stage 2', 'refused for a card'],
    ...['refused for a tie', 'taken back', 'thrown', 'thrown at the line', 'voided', 'withdrawn'],
  ]);
}, 300_000);
