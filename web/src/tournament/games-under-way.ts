import type { GameProgressDto, ProgressDto, TournamentDto } from '../api/schema';

/** The last game that has begun, or 0. */
export function latestBegun({ games }: ProgressDto): number {
  return games.findLast(({ hasBegun }) => hasBegun)?.game ?? 0;
}

/** Only the games after the last that has begun can be drawn. */
export function canDraw({ state, games }: TournamentDto, progress: ProgressDto): boolean {
  return state === 'open' && latestBegun(progress) < games;
}

/** Begun at a few tables only, with no pad of the game before it in: more likely a slip than the room. */
export function isBegunEarly(
  { games }: ProgressDto,
  { game, tables, isCalled }: GameProgressDto,
): boolean {
  const before = games[game - 2];
  if (!before || isCalled || before.tables.some(({ state }) => state === 'finished')) return false;
  const begun = tables.filter(({ hasBegun }) => hasBegun).length;
  return begun > 0 && begun <= tables.length / 2;
}

/** The last game that the room as a whole has begun, or 0. */
function latestOfRoom(progress: ProgressDto): number {
  return (
    progress.games.findLast((game) => game.hasBegun && !isBegunEarly(progress, game))?.game ?? 0
  );
}

function calledGame({ games }: ProgressDto): number {
  return games.find(({ isCalled }) => isCalled)?.game ?? 1;
}

/** The first game that has not begun, and that the room has not been called past. */
export function firstNotBegun(progress: ProgressDto): number {
  return Math.max(latestOfRoom(progress) + 1, calledGame(progress));
}

/** The game that the room is playing or sitting down to. None, once the last is finished. */
export function currentGame(progress: ProgressDto): GameProgressDto | undefined {
  const from = Math.max(latestOfRoom(progress), calledGame(progress));
  return progress.games.find((each) => each.game >= from && !isFinished(each));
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
