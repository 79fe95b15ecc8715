import { sortBy } from 'es-toolkit';
import { totals } from './club';
import { cardsOf, lineOf, resultIn, stageInPlay, stageOf, tableOf } from './cup-model';

/** The API's seats, which the model is told. Each draw after a cut is held against the model's line. */
export async function readSeats(admin, cup) {
  const { games } = await admin.read(`${cup.path}/draw`);
  cup.seats = games.flatMap(({ game, tables }) =>
    tables.flatMap(({ table, playerIds }) =>
      playerIds.map((playerId) => ({ playerId, game, table })),
    ),
  );
}

/**
 * What can happen in a Cup. Each move is made through the API and, only if that takes it, in the
 * model. It gives a word for what happened, or nothing.
 */
export function cupMoves(admin, cup, { pick, scores }) {
  const one = (items) => items[pick % items.length];
  const reason = `Reason ${pick}`;
  const stage = stageInPlay(cup);
  const cut = cup.cuts[stage];
  const cards = cardsOf(cup);
  const unplayed = cup.seats.filter(
    (seat) => !cards.some(({ playerId, game }) => playerId === seat.playerId && game === seat.game),
  );
  const line = cut && lineOf(cup, stage);

  async function attempt(word, request, apply) {
    const { ok, status, body } = await request;
    expect(status).toBeLessThan(500);
    if (ok) apply(body);
    return ok && word;
  }

  function submit({ game, table }) {
    const seated = cup.seats.filter((seat) => seat.game === game && seat.table === table);
    const playerIds = seated.map(({ playerId }) => playerId);
    const pad = totals(playerIds, scores.slice(0, seated.length));
    return attempt(`played stage ${stageOf(cup, game)}`, admin.put(cup.pad(game, table), pad), () =>
      cup.pads.set(`${game},${table}`, pad.cards),
    );
  }

  async function throwOff(word, level) {
    const { games, score } = resultIn(cup, stage, level[0]);
    if (games === 0) return false;
    const order = pick % 2 ? level : level.toReversed();
    await admin.make(`${cup.path}/throw-offs`, { playerIds: order });
    cup.throwOffs.push({ stage, score, order });
    return word;
  }

  async function draw() {
    const { status } = await admin.post(`${cup.path}/draw`, {
      fromGame: cut.afterGame + 1,
      seed: pick,
    });
    const missing = unplayed.filter(({ game }) => game <= cut.afterGame);
    const isMissing = missing.some(({ game }) => stageOf(cup, game) === stage);
    if (isMissing || line.tied.length > 0) {
      expect(status).toBe(409);
      return `refused for ${isMissing ? 'a card' : 'a tie'}`;
    }
    // A gap in an earlier stage may hold it up too.
    if (missing.length > 0 && status === 409) return false;
    expect(status).toBeLessThan(300);
    await readSeats(admin, cup);
    const seated = cup.seats.filter(({ game }) => game === cut.afterGame + 1);
    expect(seated.map(({ playerId }) => playerId).sort()).toEqual(line.qualified.toSorted());
    return 'drawn';
  }

  const place = one([...cup.pads.keys()]);
  const padPath = place && cup.pad(...place.split(','));
  return {
    /** What a desk would do next. */
    async next() {
      const [due] = sortBy(unplayed, ['game']);
      if (due) return submit(due);
      if (!cut) return false;
      if (line.tied.length === 0) return draw();
      await draw();
      return throwOff('thrown at the line', line.tied);
    },
    draw: () => cut && draw(),
    throwOff() {
      const level = one(tableOf(cup, stage).filter((each) => each.length > 1));
      return level && throwOff('thrown', level);
    },
    withdraw() {
      const playerId = cut && one([...line.qualified, ...line.tied]);
      if (!playerId) return false;
      const request = admin.patch(`${cup.path}/entries/${playerId}`, { lastGame: cut.afterGame });
      return attempt('withdrawn', request, () => cup.lastGames.set(playerId, cut.afterGame));
    },
    comeBack() {
      const playerId = one([...cup.lastGames.keys()]);
      if (!playerId) return false;
      const request = admin.patch(`${cup.path}/entries/${playerId}`, { lastGame: null });
      return attempt('back', request, () => cup.lastGames.delete(playerId));
    },
    async adjust() {
      const playerId = one(cup.ids);
      const played = cards.filter((card) => card.playerId === playerId).map(({ game }) => game);
      const game = scores[1] === 80 ? one(played) : undefined;
      const asked = { playerId, amount: scores[0] === 80 ? 10 : -10, reason, game };
      const { id } = await admin.make(`${cup.path}/adjustments`, asked);
      cup.adjustments.push({ ...asked, id, game: game ?? Math.max(1, ...played) });
      return 'adjusted';
    },
    async takeBack() {
      const given = one(cup.adjustments);
      if (!given) return false;
      await admin.delete(`${cup.path}/adjustments/${given.id}`).expect(204);
      cup.adjustments = cup.adjustments.filter((each) => each !== given);
      return 'taken back';
    },
    async correct() {
      if (!place) return false;
      const corrected = cup.pads.get(place).map((card, seat) => ({ ...card, total: scores[seat] }));
      const { etag } = await admin.read(padPath);
      const request = admin.put(padPath, { cards: corrected, reason }).set('If-Match', etag);
      const isEarlier = stageOf(cup, parseInt(place)) < stage;
      const word = isEarlier ? 'corrected before a played stage' : 'corrected';
      return attempt(word, request, () => cup.pads.set(place, corrected));
    },
    void: () =>
      place &&
      attempt('voided', admin.post(`${padPath}/void`, { reason }), () => cup.pads.delete(place)),
  };
}
