import { stageName, theStage } from './stage-names';
import { stageOfGame, type ContenderKind, type Cut, type Format } from './stages';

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

/** Where a penalty or a bonus counts. With cuts it is given for a stage, and not for a game. */
export function stageOrGame(format: Pick<Format, 'cuts'>, game: number): string {
  const { cuts } = format;
  return cuts.length > 0 ? stageName(format, stageOfGame(cuts, game)) : `Game ${game}`;
}
