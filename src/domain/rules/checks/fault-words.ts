import { ROW_NAMES, ROWS } from '../rows';
import { MOST_AT_A_TABLE, type RuleSet } from '../rule-set';
import type { Range } from '../scores/ranges';
import type { BoxPlace, Reason } from './reasons';
import type { Fault, FaultPath } from './verdict';

export interface WordedFault {
  path: FaultPath;
  code: Reason['code'];
  detail: string;
}

/** For faults that concern one player, or none. */
export function wordFaults(rules: RuleSet, faults: Fault[], who?: string): WordedFault[] {
  return faults.map((fault) => ({
    path: fault.path,
    code: fault.code,
    detail: sentenceFor(rules, fault, who),
  }));
}

/** For the faults of `checkPad`. `names` are its players', card by card, where known. */
export function wordPadFaults(
  rules: RuleSet,
  faults: Fault[],
  names: readonly (string | undefined)[] = [],
): WordedFault[] {
  return faults.flatMap((fault) => {
    const seat = Number(fault.path[1]);
    return wordFaults(rules, [fault], names[seat] ?? `Player ${seat + 1}`);
  });
}

/** The only place where the rules' faults become English, for the API and the pages alike. */
export function sentenceFor(rules: RuleSet, reason: Reason, who = 'The player'): string {
  const row = 'row' in reason ? ROW_NAMES[reason.row] : '';
  const boxes = rules.boxesPerRow === 1 ? 'one box' : `${rules.boxesPerRow} boxes`;
  const whole = ({ least, most }: Range): string =>
    `a whole number from ${least} to ${most} under ${rules.name}`;
  const boxAt = ({ box }: BoxPlace): string => {
    if (box === 'jackpot') return `${who}'s ${row} jackpot`;
    const isNumbered = box !== undefined && rules.boxesPerRow > 1;
    return isNumbered ? `${who}'s ${row} (box ${box + 1})` : `${who}'s ${row}`;
  };

  switch (reason.code) {
    case 'box-not-a-number':
      return `${boxAt(reason)} needs a number, or 0 for a scratch.`;
    case 'box-impossible': {
      const { value, nearest } = reason;
      const advice = `The nearest ${nearest.length === 1 ? 'is' : 'are'} ${nearest.join(' and ')}.`;
      return `${boxAt(reason)} is ${value}, which no throw makes. ${advice}`;
    }
    case 'jackpot-not-in-rules':
      return `${who}'s ${row} jackpot cannot be played: ${rules.name} has no jackpot in that row.`;
    case 'jackpot-too-low':
      return `${who}'s ${row} jackpot is ${reason.value}, but a jackpot there needs ${reason.minimum} or more.`;
    case 'guess-not-in-rules':
      return `${who} has a guess, but ${rules.name} has no guessing.`;
    case 'guess-out-of-range':
      return `${who}'s guess must be a whole number of Baluts, from 0 to ${reason.range.most}.`;
    case 'guess-for-nobody':
      return 'This guess is for nobody at the table.';

    case 'card-count':
      return `A pad has 1 to ${MOST_AT_A_TABLE} cards, and this has ${reason.count}.`;
    case 'card-empty':
      return `${who} needs boxes or a total, or to be marked absent.`;
    case 'absent-with-figure':
      return `${who} is marked absent, so the card can have no ${reason.field}.`;
    case 'absent-and-retired':
      return `${who} is either absent or retired.`;
    case 'boxes-needed':
      return `${who}'s card has no boxes: the guess needs the whole table's Baluts, so give boxes on all cards or on none.`;
    case 'not-by-row':
      return `${who}'s ${reason.field} must be given row by row.`;
    case 'row-unknown':
      return `There is no such row. The rows are ${ROWS.join(', ')}.`;
    case 'row-not-a-list':
      return `${who}'s ${row} must be a list of ${boxes}.`;
    case 'box-count':
      return `${who}'s ${row} needs ${boxes}, and has ${reason.count}. A scratch is 0.`;
    case 'total-out-of-range':
      return `${who}'s total must be ${whole(reason.range)}.`;
    case 'total-differs':
      return `${who}'s total is written as ${JSON.stringify(reason.written)}, but the boxes add up to ${reason.sum}.`;
    case 'total-with-figure':
      return `${who}'s card has only a total, so leave out its ${reason.field}.`;
    case 'points-needed':
      return `${who}'s total needs its points: ${rules.name} ranks by them.`;
    case 'points-not-in-rules':
      return `${who} has points, but ${rules.name} ranks by score alone.`;
    case 'points-out-of-range':
      return `${who}'s points must be ${whole(reason.range)}.`;
    case 'points-differ':
      return `${who}'s points are written as ${reason.written}, but the card earns ${reason.earned}.`;

    case 'turn-form':
      return 'A turn needs just one of score, dice and throws.';
    case 'dice-count':
      return `There must be five dice, not ${reason.count}.`;
    case 'die-impossible':
      return 'A die shows a face from 1 to 6.';
    case 'no-throw':
      return 'A turn has one throw at least.';
    case 'too-many-throws':
      return 'A turn has three throws at most.';
    case 'nothing-thrown':
      return 'No die was thrown.';
    case 'ends-cocked':
      return 'A cocked throw must be thrown again.';
    case 'kept-changed-after-cocked':
      return 'A cocked throw is thrown again with the same dice kept.';
    case 'kept-before-first-throw':
      return 'Nothing can be kept before the first throw.';
    case 'kept-not-showing':
      return `${reason.kept.join('-')} cannot be kept: the dice showed ${reason.showing.join('-')}.`;

    case 'not-playing':
      return `${who} is not playing on this pad.`;
    case 'playing-already':
      return `${who} is playing already.`;
    case 'retired':
      return `${who} has retired.`;
    case 'card-full':
      return `${who}'s card is full.`;
    case 'second-turn':
      return `${who} has had a turn in round ${reason.round} already.`;
    case 'no-open-box':
      return `${who} has no open ${reason.jackpot ? 'jackpot ' : ''}box in ${row}.`;
    case 'game-over':
      return 'The game is over.';
    case 'table-full':
      return `A table seats ${MOST_AT_A_TABLE} at most.`;

    case 'rules-award-no-points':
      return 'These rules rank by score and award no points. Base the variation on rules that do.';
    case 'balut-row-listed':
      return 'The Balut row has no incentive: its points go by the count of Baluts.';
    case 'row-listed-twice':
      return `${row} is given twice.`;
    case 'target-too-high':
      return `${row} adds up to ${reason.most} at most, so ${reason.target} cannot be met.`;
    case 'minimum-too-high':
      return `A throw scores ${reason.most} at most in ${row}.`;
    case 'jackpot-without-incentive':
      return `A jackpot is staked on its row's incentive, and ${row} has none.`;
    case 'balut-points-count':
      return `Give the points for each count of Baluts from 1 to ${rules.boxesPerRow}, or none.`;
    case 'first-band-not-zero':
      return 'The first band must start from 0.';
    case 'bands-out-of-order':
      return `Bands go in rising order, and this one follows ${reason.previous}.`;
    case 'band-too-high':
      return `No card scores more than ${reason.most}.`;
  }
}
