import { maxBy, range } from 'es-toolkit';
import type { Random } from '../../domain/chance/random';
import type { Boxes } from '../../domain/rules/card';
import { DICE_IN_POT, FACES, scoreDice, showing, type Dice } from '../../domain/rules/dice';
import { byRow, ROWS, type Row } from '../../domain/rules/rows';
import type { RuleSet } from '../../domain/rules/rule-set';

/** What a casual player expects of each row, and so wants to beat before spending its box. */
const PAR: Record<Row, number> = {
  fours: 8,
  fives: 10,
  sixes: 12,
  straight: 5,
  house: 7,
  choice: 23,
  balut: 2,
};

/** Plays a whole card with thrown dice: keep the commonest face, then take the best open box. */
export function simulateCard(rules: RuleSet, random: Random): Boxes {
  const boxes: Boxes = byRow(() => []);
  const throwWith = (kept: Dice): Dice => [
    ...kept,
    ...range(DICE_IN_POT - kept.length).map(() => 1 + random(FACES.length)),
  ];
  for (let turn = 0; turn < ROWS.length * rules.boxesPerRow; turn++) {
    const open = ROWS.filter((row) => boxes[row].length < rules.boxesPerRow);
    const gain = (row: Row, dice: Dice): number =>
      scoreDice(rules.balutScore, row, dice) - PAR[row];
    let dice = throwWith([]);
    for (let again = 0; again < 2 && open.every((row) => gain(row, dice) < 8); again++) {
      const face = maxBy(FACES, (each) => showing(each, dice) * 10 + each);
      dice = throwWith(dice.filter((die) => die === face));
    }
    const row = maxBy(open, (each) => gain(each, dice))!;
    boxes[row].push(scoreDice(rules.balutScore, row, dice));
  }
  return boxes;
}
