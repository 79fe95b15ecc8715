import { STANDARD_RULE_SETS } from '../standard-rule-sets';
import { checkTurn } from './turn';

const { stc, jackpot } = STANDARD_RULE_SETS;

function outcome(turn, rules = stc) {
  const checked = checkTurn(rules, { playerId: 'a', row: 'fours', ...turn });
  return checked.ok ? checked.value : checked.faults.map(({ path }) => path.join('/'));
}

const first = { thrown: [4, 4, 1, 2, 6] };
const again = { kept: [4, 4], thrown: [4, 2, 3] };
const cocked = { ...again, cocked: true };

it.each([
  ['a figure', { score: 12 }, 12],
  ['dice', { dice: [4, 1, 4, 2, 4] }, 12],
  ['dice that miss the row', { row: 'straight', dice: [1, 2, 3, 4, 6] }, 0],
  ['one throw', { throws: [first] }, 8],
  ['three throws, and cocked ones', { throws: [first, cocked, cocked, again, again] }, 12],
  ['a cocked first throw', { throws: [{ ...first, cocked: true }, first] }, 8],
  ['kept dice going back to the pot', { throws: [first, again, { thrown: [4, 1, 1, 1, 1] }] }, 4],
])('takes %s', (_, turn, figure) => expect(outcome(turn)).toBe(figure));

it.each([
  ['nothing', {}, ''],
  ['a figure and dice', { score: 12, dice: [4, 4, 4, 1, 1] }, ''],
  ['a figure that no throw makes', { score: 13 }, 'score'],
  ['four dice', { dice: [4, 4, 4, 4] }, 'dice'],
  ['a seven', { dice: [4, 4, 4, 4, 7] }, 'dice'],
  ['no throws', { throws: [] }, 'throws'],
  ['a fourth throw', { throws: [first, again, again, again] }, 'throws/3'],
  ['keeping before throwing', { throws: [again] }, 'throws/0/kept'],
  [
    'keeping more than showed',
    { throws: [first, { kept: [4, 4, 4], thrown: [1, 1] }] },
    'throws/1/kept',
  ],
  [
    'keeping from a cocked throw',
    { throws: [first, cocked, { kept: [4, 4, 4], thrown: [1, 1] }] },
    'throws/2/kept',
  ],
  ['ending on a cocked throw', { throws: [first, cocked] }, 'throws/1'],
  ['a jackpot where there is none', { score: 16, jackpot: true }, 'jackpot'],
])('refuses %s', (_, turn, place) => expect(outcome(turn)).toEqual([place]));

it('refuses a jackpot figure under the minimum, and scratches dice that fall short', () => {
  expect(outcome({ jackpot: true, score: 12 }, jackpot)).toEqual(['score']);
  expect(outcome({ jackpot: true, dice: [4, 4, 4, 1, 1] }, jackpot)).toBe(0);
  expect(outcome({ jackpot: true, dice: [4, 4, 4, 4, 1] }, jackpot)).toBe(16);
});
