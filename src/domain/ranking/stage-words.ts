import { theStage } from './stage-names';
import type { ContenderKind, Cut, Format } from './stages';

/** Such as "After game 3 the best 4 players go on to the Final, which starts from nothing." */
export function formatInWords(format: Pick<Format, 'cuts'>, cutsBy: ContenderKind | null): string {
  const clauses = format.cuts.map(({ afterGame, places, carry }, index) => {
    const who = cutsBy && index === 0 ? `${places} ${cutsBy}` : places;
    const scores = carry ? 'keeping their scores' : 'starting from nothing';
    return `game ${afterGame} the best ${who} go on to ${theStage(format, index + 1)}, ${scores}`;
  });
  return `After ${clauses.join('; after ')}.`;
}

/** Of the cut that ends a stage. */
export function lineInWords(format: Pick<Format, 'cuts'>, stage: number): string {
  return `Top ${format.cuts[stage]!.places} go to ${theStage(format, stage + 1)}`;
}

/** Follows a result, which is "after the Final" where earlier scores are in it. */
export function whereScored(format: Pick<Format, 'cuts'>, stage: number): string {
  const cut: Cut | undefined = format.cuts[stage - 1];
  return `${cut?.carry ? 'after' : 'in'} ${theStage(format, stage)}`;
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}
