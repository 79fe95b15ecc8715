import type { BoxedCard } from './card';
import { checkPad } from './checks/check-pad';
import { checkRuleSet } from './checks/check-rule-set';
import { cardOf, livePadOf, replay, type Play } from './play/live-pad';
import { canRestate, restate } from './rescoring';
import { pointsRange } from './scores/ranges';
import { scorePad } from './scores/score-pad';
import { STANDARD_RULE_SETS } from './standard-rule-sets';

const { jackpot, ibf } = STANDARD_RULE_SETS;
const withJackpots = (...jackpots) => ({ ...jackpot, jackpots });
const four = (box) => [box, box, box, box];

function card(balut: number[], jackpots = {}): BoxedCard & { playerId: string } {
  const upper = { fours: four(16), fives: four(0), sixes: four(0) };
  const boxes = { ...upper, straight: four(0), house: four(0), choice: four(0), balut };
  return { playerId: 'ann', kind: 'boxes', boxes, jackpots, guess: 1 };
}
const lineOf = (rules, own, row) =>
  scorePad(rules, [own])[0]!.breakdown.find(({ line }) => line === row)!;

describe("the Balut row's jackpot", () => {
  const rules = withJackpots({ row: 'balut', minimum: 35, stake: 8 });

  it.each([
    [[0, 0, 0, 0], 35, -8],
    [[25, 0, 0, 0], 35, 3 + 8],
    [[25, 30, 35, 40], 50, 16 + 8],
    [[25, 0, 0, 0], 0, 3],
  ])('gives boxes of %j and a throw of %i %i points', (boxes, figure, points) => {
    expect(lineOf(rules, card(boxes, { balut: figure }), 'balut').points).toBe(points);
  });

  it('is no Balut for the count or the guess, and no part of the score', () => {
    const own = card([25, 0, 0, 0], { balut: 40 });
    expect(scorePad(rules, [own])[0]).toMatchObject({ score: 64 + 25, baluts: 1 });
    expect(lineOf(rules, own, 'guess').points).toBe(4);
  });

  it('widens the range of points by its stake, and needs a minimum that a Balut can reach', () => {
    const { least, most } = pointsRange(withJackpots());
    expect(pointsRange(rules)).toEqual({ least: least - 8, most: most + 8 });
    expect(checkRuleSet(rules)).toEqual([]);
    const tooHigh = withJackpots({ row: 'balut', minimum: 51, stake: 8 });
    expect(checkRuleSet(tooHigh)).toMatchObject([{ code: 'minimum-too-high', most: 50 }]);
  });
});

describe('a pad under other rules', () => {
  const stricter = withJackpots({ row: 'fours', minimum: 20, stake: 4 });
  const richer = { ...jackpot, balutScore: { base: 30, addPips: true } };
  const turn = (turnId, more) => ({ kind: 'turn', turnId, playerId: 'ann', ...more });
  const play: Play = {
    playerIds: ['ann'],
    guesses: { ann: 2 },
    steps: [
      turn('a', { row: 'fours', jackpot: true, score: 16 }),
      turn('b', { row: 'fives', jackpot: true, dice: [5, 5, 5, 5, 1] }),
      turn('c', { row: 'sixes', jackpot: true, score: 0 }),
      turn('d', { row: 'balut', score: 45 }),
      turn('e', { row: 'balut', dice: [2, 2, 2, 2, 2] }),
    ],
  };
  const live = { play, cards: livePadOf(jackpot, play).seats.map(cardOf) };
  const whole = { play: null, cards: [card([45, 0, 0, 30], { fours: 16 })] };

  it.each([stricter, richer, ibf])('comes back just as it was written (%#)', (rules) => {
    for (const pad of [live, whole]) {
      expect(restate(rules, jackpot, restate(jackpot, rules, pad))).toEqual(pad);
    }
  });

  it('shows a throw that was sent as dice, and no longer counts, as a plain scratch', () => {
    const higher = withJackpots({ row: 'fives', minimum: 25, stake: 4 });
    expect(live.cards).toMatchObject([{ jackpots: { fives: 20 } }]);
    const restated = restate(jackpot, higher, live);
    expect(restated.cards[0]).toHaveProperty('jackpots', { fours: 16 });
    expect(restate(higher, jackpot, restated)).toEqual(live);
  });

  it('lets no correction put a second throw in the box of a lapsed one', () => {
    const { steps } = restate(jackpot, stricter, live).play!;
    const second = turn('z', { row: 'fours', jackpot: true, score: 20 });
    expect(replay(stricter, { ...play, steps: [second, ...steps] }).ok).toBe(false);
  });

  it('has its Baluts at their new score, unless their pips are not known', () => {
    expect(restate(jackpot, richer, live).cards).toMatchObject([{ boxes: { balut: [55, 40] } }]);
    expect(restate(jackpot, richer, whole).cards).toMatchObject([
      { boxes: { balut: [55, 0, 0, 40] } },
    ]);
    const flat = { ...jackpot, balutScore: { base: 30, addPips: false } };
    expect(canRestate(jackpot, flat, whole)).toBe(false);
    expect(canRestate(jackpot, flat, { play: null, cards: [card(four(0))] })).toBe(true);
  });

  it('keeps a throw under its minimum as a scratch, which only a correction may repeat', () => {
    const [own] = whole.cards;
    expect(lineOf(jackpot, own, 'fours').points).toBe(4);
    expect(lineOf(stricter, own, 'fours')).toMatchObject({
      points: 2,
      detail: expect.stringContaining('16 is no jackpot'),
    });
    expect(checkPad(stricter, [own!]).ok).toBe(false);
    expect(checkPad(stricter, [own!], [own]).ok).toBe(true);
  });
});
