// The figures that a total is made of, stage by stage, so that a reader can add them up.
import { range } from 'es-toolkit';
import { measureOf, type Result } from './result';
import { stageName } from './stage-names';
import type { StageResult } from './stage-order';
import { stagesOf, type Format, type Stage } from './stages';

type GameResult = Result & { game: number };

export type Figured = { stages: StageResult[] } & (
  { cards: (GameResult & { games: number })[] } | { running: GameResult[] }
);

export interface StageFigure {
  heading: string;
  kind: 'game' | 'adjustment' | 'total';
  stage: number;
  /** In what ranks. */
  of: (row: Figured) => number | null;
}

/** For each stage that these rows reached: its games, any penalties and bonuses, and its total. */
export function stageFigures(format: Format, rows: readonly Figured[]): StageFigure[] {
  const reached = Math.max(1, ...rows.map(({ stages }) => stages.length));
  const figures = stagesOf(format)
    .slice(0, reached)
    .flatMap((span, stage): StageFigure[] => [
      ...range(span.fromGame, span.toGame + 1).map((game): StageFigure => {
        return { heading: `G${game}`, kind: 'game', stage, of: (row) => inGame(row, span, game) };
      }),
      {
        heading: stage === 0 ? '±' : `± ${stageName(format, stage)}`,
        kind: 'adjustment',
        stage,
        of: (row) => givenIn(row, span, stage) || null,
      },
      {
        heading: stageName(format, stage),
        kind: 'total',
        stage,
        of: (row) => totalIn(row, stage),
      },
    ]);
  return figures.filter(({ of }) => rows.some((row) => of(row) !== null));
}

/** For reading: without the game of a one-game stage, where its total says the same. */
export function distinctFigures(format: Format, rows: readonly Figured[]): StageFigure[] {
  const stages = stagesOf(format);
  return stageFigures(format, rows).filter(({ kind, stage, of }) => {
    const { fromGame, toGame } = stages[stage]!;
    if (kind !== 'game' || fromGame < toGame || stages.length === 1) return true;
    return rows.some((row) => of(row) !== totalIn(row, stage));
  });
}

/** Null for one who is in the stage, and has nothing in it yet. */
export function totalIn({ stages }: Pick<Figured, 'stages'>, stage: number): number | null {
  const result = stages[stage];
  return result && (result.games > 0 || result.adjustment !== 0) ? measureOf(result) : null;
}

function inGame(row: Figured, { countsFrom }: Stage, game: number): number | null {
  if ('cards' in row) {
    const card = row.cards.find((each) => each.game === game && each.games === 1);
    return card ? measureOf(card) : null;
  }
  const [before, after] = [game - 1, game].map((last) =>
    row.running.find((at) => at.game === last),
  );
  if (!after) return null;
  if (game === countsFrom) return measureOf(after);
  return before ? measureOf(after) - measureOf(before) : null;
}

/** Without those that were carried into the stage. */
function givenIn({ stages }: Figured, { fromGame, countsFrom }: Stage, stage: number): number {
  const result = stages[stage];
  if (!result) return 0;
  return result.adjustment - (countsFrom < fromGame ? stages[stage - 1]!.adjustment : 0);
}
