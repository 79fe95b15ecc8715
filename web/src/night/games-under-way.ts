import type { GameProgressDto, ProgressDto } from '../api/schema';

/** The last game that has begun, or 0. */
export function latestBegun({ games }: ProgressDto): number {
  return games.findLast(({ hasBegun }) => hasBegun)?.game ?? 0;
}

/** The first game that has not begun, and that the room has not been called past. */
export function firstNotBegun(progress: ProgressDto): number {
  const called = progress.games.find(({ isCalled }) => isCalled)?.game ?? 1;
  return Math.max(latestBegun(progress) + 1, called);
}

/** The game that the room is playing or sitting down to. None, once the last is finished. */
export function currentGame({ games }: ProgressDto): GameProgressDto | undefined {
  const from = games.findLast(({ hasBegun, isCalled }) => hasBegun || isCalled)?.game ?? 1;
  return games.find((each) => each.game >= from && !isFinished(each));
}

/** Without a draw, only closing the tournament says that no pad is still to come. */
export function hasEveryPad({ games }: ProgressDto): boolean {
  const isConfirmed = ({ tables }: GameProgressDto): boolean =>
    tables.every(({ awaitsConfirmation }) => !awaitsConfirmation);
  return games.every((game) => game.drawn && isFinished(game) && isConfirmed(game));
}

function isFinished({ tables }: GameProgressDto): boolean {
  return tables.length > 0 && tables.every(({ state }) => state === 'finished');
}
