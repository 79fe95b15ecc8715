import fc from 'fast-check';
import { anyRuleSet, SEEDED } from '../../../../test/support/arbitraries';
import { seededRandom } from '../../chance/random';
import { boxValues } from '../scores/box-values';
import { checkPad } from '../checks/check-pad';
import {
  cardOf,
  livePadOf,
  nextPlayer,
  openJackpots,
  openRows,
  replay,
  roundOf,
  seatOf,
} from './live-pad';
import { proposeOrder } from './order-of-play';
import { byRow, ROWS } from '../rows';
import { scorePad } from '../scores/score-pad';
import { STANDARD_RULE_SETS } from '../standard-rule-sets';

const { stc, simple, jackpot } = STANDARD_RULE_SETS;
const turn = (playerId, row, score, more = {}) => ({ kind: 'turn', playerId, row, score, ...more });
const retire = (playerId) => ({ kind: 'retire', playerId });
const playOf = (players, ...steps) => ({ playerIds: [...players], guesses: {}, steps });
const next = (rules, play) => nextPlayer(rules, livePadOf(rules, play));

describe('a latecomer', () => {
  const join = (playerId) => ({ kind: 'join', playerId });
  const twoRounds = [turn('a', 'fours', 8), turn('a', 'fives', 10)];

  it('makes up the missed rounds first, and the table waits for them', () => {
    const steps = [...twoRounds, join('b')];
    const seen = ['fours', 'fives', 'sixes'].map((row) => {
      const pad = livePadOf(stc, playOf('a', ...steps));
      steps.push(turn('b', row, 0));
      return [nextPlayer(stc, pad), roundOf(pad, 'b'), pad.round];
    });
    expect(seen).toEqual([
      ['b', 1, 3],
      ['b', 2, 3],
      ['a', 3, 3],
    ]);
    expect(replay(stc, playOf('a', ...steps, turn('b', 'house', 0))).ok).toBe(false);
  });

  it('cannot join twice, or once the game is over', () => {
    expect(replay(stc, playOf('ab', join('b'))).reason).toEqual({ code: 'playing-already' });
    const all = ROWS.map((row) => turn('a', row, 0));
    expect(replay(stc, playOf('a', ...all, join('b'))).reason).toEqual({ code: 'game-over' });
  });

  it('ends the Half Time that was worked out without them', () => {
    const six = ROWS.slice(0, 6).map((row) => turn('a', row, 0));
    expect(livePadOf(stc, playOf('a', ...six)).halfTime).toHaveLength(1);
    expect(livePadOf(stc, playOf('a', ...six, join('b'))).halfTime).toBeNull();
  });
});

describe('who is next', () => {
  const round = [turn('a', 'fours', 8), turn('c', 'choice', 20), turn('b', 'fives', 20)];

  it('is the first in seat order who has not played, whatever order turns came in', () => {
    expect(next(stc, playOf('abc', ...round.slice(0, 2)))).toBe('b');
    expect(next(stc, playOf('abc', ...round))).toBe('a');
  });

  it("is the round's best where the rules say so; of equals, the nearer to its starter", () => {
    expect(next(simple, playOf('abc', ...round))).toBe('b');
    const second = [turn('a', 'sixes', 12), turn('b', 'fours', 4), turn('c', 'fours', 12)];
    expect(next(simple, playOf('abc', ...round, ...second))).toBe('c');
  });

  it('passes over one who retires, even if that ends the round', () => {
    const pad = livePadOf(stc, playOf('ab', turn('b', 'fours', 8), retire('a')));
    expect([pad.round, nextPlayer(stc, pad)]).toEqual([2, 'b']);
  });

  it("is proposed to be the last game's winner, only if the table is the same", () => {
    const pad = [90, 120, 100].map((total, seat) => ({
      playerId: 'abc'[seat],
      kind: 'total',
      total,
      points: null,
    }));
    expect(proposeOrder(stc, ['c', 'b', 'a'], [pad])).toEqual(['b', 'c', 'a']);
    expect(proposeOrder(stc, ['a', 'b', 'd'], [pad])).toEqual(['a', 'b', 'd']);
  });
});

it.each([
  ['two turns in a round', stc, playOf('ab', turn('a', 'fours', 8), turn('a', 'fives', 5))],
  ['a full row', stc, playOf('a', turn('a', 'fours', 8), turn('a', 'fours', 8))],
  ['a stranger', stc, playOf('a', turn('z', 'fours', 8))],
  ['a turn after retiring', stc, playOf('ab', retire('a'), turn('a', 'fours', 8))],
  [
    'a jackpot box that was scratched',
    jackpot,
    playOf(
      'a',
      turn('a', 'fours', 0, { jackpot: true }),
      turn('a', 'fours', 16, { jackpot: true }),
    ),
  ],
  [
    'a jackpot after its row is full',
    jackpot,
    playOf('a', ...Array(4).fill(turn('a', 'fours', 8)), turn('a', 'fours', 16, { jackpot: true })),
  ],
])('refuses %s', (_, rules, play) => {
  expect(replay(rules, play)).toMatchObject({ ok: false, step: play.steps.at(-1) });
  expect(replay(rules, { ...play, steps: play.steps.slice(0, -1) }).ok).toBe(true);
});

it('keeps Half Time as it stood after six rounds, and has none with four boxes a row', () => {
  const six = ROWS.slice(0, 6).flatMap((row) => [turn('a', row, 0), turn('b', row, 0)]);
  const halfTime = (rules, ...steps) => livePadOf(rules, playOf('ab', ...steps)).halfTime;
  expect(halfTime(stc, ...six.slice(0, -1))).toBeNull();
  expect(halfTime(stc, ...six, turn('a', 'balut', 30), retire('b'))).toEqual([
    { playerId: 'a', score: 0, rowLeft: 'balut' },
    { playerId: 'b', score: 0, rowLeft: 'balut' },
  ]);
  expect(halfTime(simple, ...six)).toBeNull();
});

it('finishes any legal run of turns, and scores it as the paper pad kept beside it', () => {
  const property = fc.property(
    anyRuleSet,
    fc.integer({ min: 1, max: 5 }),
    fc.nat(),
    (rules, size, seed) => {
      const random = seededRandom(seed);
      const pick = (items) => items[random(items.length)];
      const play = playOf('abcde'.slice(0, size));
      const paper = play.playerIds.map((playerId) => {
        if (rules.guessPoints > 0) play.guesses[playerId] = random(9);
        return { boxes: byRow(() => []), jackpots: {}, guess: play.guesses[playerId] };
      });

      let pad = livePadOf(rules, play);
      while (nextPlayer(rules, pad) !== null) {
        const seat = pick(
          pad.seats.filter((each) => each.figure === null && openRows(rules, each)[0]),
        );
        const card = paper[play.playerIds.indexOf(seat.playerId)];
        const staked = random(4) === 0 ? pick(openJackpots(rules, seat)) : undefined;
        if (random(150) === 0) {
          card.retired = true;
          play.steps.push(retire(seat.playerId));
        } else if (staked) {
          card.jackpots[staked] = pick([0, boxValues(rules, staked).at(-1)]);
          play.steps.push(turn(seat.playerId, staked, card.jackpots[staked], { jackpot: true }));
        } else {
          const row = pick(openRows(rules, seat));
          card.boxes[row].push(pick(boxValues(rules, row)));
          play.steps.push(turn(seat.playerId, row, card.boxes[row].at(-1)));
        }
        pad = livePadOf(rules, play);
        expect(pad.round).toBeLessThanOrEqual(7 * rules.boxesPerRow + rules.jackpots.length);
      }
      const cards = play.playerIds.map((playerId) => cardOf(seatOf(pad, playerId)));
      expect(scorePad(rules, cards)).toEqual(scorePad(rules, checkPad(rules, paper).value));
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 60 });
});
