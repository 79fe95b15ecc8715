import { sum } from 'es-toolkit';
import fc from 'fast-check';
import { SEEDED } from '../../../test/support/arbitraries';
import { playOf } from '../../../test/support/ranking';
import { gamesPlayed, rankPlayers } from './player-standings';
import { raceForShield, rankShield } from './shield';

function finish(work) {
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

/** Each night is {player: [game scores]}. */
function season(nights) {
  return nights.map((night, index) => {
    const cards = Object.entries(night).flatMap(([playerId, scores]) =>
      scores.map((score, at) => ({
        playerId,
        game: at + 1,
        games: 1,
        score,
        points: null,
        baluts: 0,
      })),
    );
    return {
      tournamentId: `t${index}`,
      games: gamesPlayed(cards),
      standings: rankPlayers(playOf(cards)).ranked.map((row) => ({ ...row, result: row.score })),
    };
  });
}
const shield = (rule, ...nights) => finish(rankShield(rule, season(nights)));
const ranks = (rows) => Object.fromEntries(rows.map((row) => [row.playerId, row.rank]));
const over = (games, total) => [total, ...Array(games - 1).fill(0)];

it('ranks on the exact fraction: 73/7 beats 83/8', () => {
  expect(ranks(shield({ method: 'average' }, { a: over(8, 83), b: over(7, 73) }))).toEqual({
    b: 1,
    a: 2,
  });
});

it('makes ten shares of a tenth level with one whole', () => {
  const level = Object.fromEntries([...'abcdefghij'].map((player) => [player, [100]]));
  const rows = shield({ method: 'placings', placingPoints: [1] }, ...Array(10).fill(level), {
    z: [90],
  });
  expect(rows.map(({ rank, value }) => [rank, value])).toEqual(Array(11).fill([1, 1]));
});

it('shares the points of tied places, and gives none past the list', () => {
  const rule = { method: 'placings', placingPoints: [10, 7, 4] };
  const rows = shield(rule, { a: [120], b: [100], c: [100], d: [100], e: [50] });
  expect(rows.map((row) => row.value)).toEqual([10, 11 / 3, 11 / 3, 11 / 3, 0]);
});

it('averages over games, not over events', () => {
  expect(shield({ method: 'average' }, { a: [100, 100, 100] }, { a: [60] })[0].value).toBe(90);
});

it('counts, of equal events, the one with more games and then the earlier', () => {
  const nights = [{ a: [100] }, { a: [100, 100] }, { a: [100] }, { a: [130] }];
  const counted = (bestOf) =>
    shield({ method: 'average', bestOf }, ...nights)[0].results.map((event) => event.counted);
  expect(counted(2)).toEqual([false, true, false, true]);
  expect(counted(3)).toEqual([true, true, false, true]);
});

it('asks an average for half the games, rounded up, unless a minimum is set', () => {
  const night = { all: over(5, 400), three: over(3, 300), two: over(2, 300) };
  expect(ranks(shield({ method: 'average' }, night))).toEqual({ three: 1, all: 2, two: null });
  expect(ranks(shield({ method: 'average', minEvents: 1 }, night)).two).toBe(1);
  expect(ranks(shield({ method: 'total' }, night))).toEqual({ all: 1, three: 2, two: 2 });
  const strict = shield({ method: 'total', minEvents: 2, minGames: 4 }, night);
  expect(strict.map((row) => row.needs.games)).toEqual([0, 1, 2]);
});

it("gives each player one more than the number ahead, and hands out all of each night's points", () => {
  const scores = fc.array(fc.constantFrom(80, 90, 100), { minLength: 1, maxLength: 3 });
  const night = fc.dictionary(fc.constantFrom(...'abcdef'), scores, { minKeys: 3 });
  const property = fc.property(fc.array(night, { maxLength: 6 }), (nights) => {
    const rows = shield({ method: 'placings', placingPoints: [7, 3, 1] }, ...nights);
    for (const row of rows) {
      expect(row.rank).toBe(1 + rows.filter((other) => other.value > row.value).length);
    }
    expect(rows.reduce((sum, row) => sum + row.value, 0)).toBeCloseTo(11 * nights.length, 9);
  });
  fc.assert(property, SEEDED);
});

it('gives at each stage of the race the best events so far, as if counted afresh', () => {
  const scores = fc.array(fc.constantFrom(80, 90, 100), { minLength: 1, maxLength: 3 });
  const night = fc.dictionary(fc.constantFrom(...'abcd'), scores, { minKeys: 1 });
  const nights = fc.array(night, { maxLength: 8 });
  const property = fc.property(nights, fc.integer({ min: 1, max: 4 }), (all, bestOf) => {
    const rule = { method: 'total', bestOf };
    for (const { playerId, stages } of finish(raceForShield(rule, season(all))).runners) {
      for (const [index, stage] of stages.entries()) {
        const soFar = all.slice(0, index + 1);
        const totals = soFar.flatMap((each) => (each[playerId] ? sum(each[playerId]) : []));
        const best = totals.sort((a, b) => b - a).slice(0, bestOf);
        const rank = ranks(shield(rule, ...soFar))[playerId] ?? null;
        expect(stage).toEqual({
          rank,
          place: rank,
          value: best.length > 0 ? sum(best) : null,
        });
      }
    }
  });
  fc.assert(property, SEEDED);
});

it('places an unranked player where their value would stand, so that no line of the race breaks', () => {
  const nights = [
    { a: [100], b: [90], c: [100] },
    { a: [100], b: [60], d: [250], e: [150], f: [10] },
  ];
  const { runners } = finish(raceForShield({ method: 'total', minEvents: 2 }, season(nights)));
  const lines = (field) =>
    Object.fromEntries(
      runners.map(({ playerId, stages }) => [playerId, stages.map((stage) => stage[field])]),
    );
  // Among everybody at first, and then against a's 200 and b's 150.
  expect(lines('place')).toEqual({
    a: [1, 1],
    b: [3, 2],
    c: [1, 3],
    d: [null, 1],
    e: [null, 2],
    f: [null, 3],
  });
  expect(lines('rank')).toMatchObject({ a: [null, 1], b: [null, 2], d: [null, null] });
});

it('thins a long race to 30 stages at most, ending with the latest', () => {
  const { stages } = finish(
    raceForShield({ method: 'total' }, season(Array(61).fill({ a: [90] }))),
  );
  expect([stages.length, stages.at(-1).tournamentId]).toEqual([21, 't60']);
});
