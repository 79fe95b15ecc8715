import { pick, sortBy } from 'es-toolkit';
import type { GameProgressDto, PadDto, ProgressDto, TableProgressDto } from '../../api/schema';
import { isAt, type Place } from '../../pads/pad-drafts';

export function tableAt<Table extends { table: number }>(
  { games }: { games: { game: number; tables: Table[] }[] },
  { game, table }: Place,
): Table | undefined {
  return games.find((each) => each.game === game)?.tables.find((each) => each.table === table);
}

/** Why no new pad can be typed in at a place; null where one can. */
export function whyNotFree(progress: ProgressDto, place: Place): string | null {
  const game = progress.games[place.game - 1];
  const table = tableAt(progress, place);
  if (!game || place.table < 1) return 'Choose a game and a table.';
  if (table?.hasBegun) return 'This table has a pad. Correct or finish it under Progress.';
  if (!game.drawn && game.throughIds?.length === 0)
    return 'It is not yet decided who plays this game. See what it waits for under Draw.';
  return game.drawn && !table ? 'Nobody sits at that table in this game.' : null;
}

/** The progress as it is once a whole pad has been saved. */
export function withSavedPad(progress: ProgressDto, pad: PadDto): ProgressDto {
  const saved: TableProgressDto = {
    ...pick(pad, ['game', 'table', 'state', 'round', 'awaitsConfirmation']),
    hasBegun: true,
    playerIds: pad.cards.map(({ playerId }) => playerId),
  };
  function withIt(game: GameProgressDto): GameProgressDto {
    const others = game.tables.filter(({ table }) => table !== pad.table);
    return { ...game, hasBegun: true, tables: sortBy([...others, saved], ['table']) };
  }
  const games = progress.games.map((game) => (game.game === pad.game ? withIt(game) : game));
  return { ...progress, games };
}

/** The first table without a pad after a place, going round to the start if need be. */
export function nextFreePlace(progress: ProgressDto, after: Place): Place | undefined {
  const { games, players } = progress;
  // With no draw, the next table is simply the next number, for as long as anyone has no card.
  const game = games[after.game - 1];
  if (game && !game.drawn) {
    const withPads = game.tables.filter(({ hasBegun }) => hasBegun);
    const placed = withPads.flatMap(({ playerIds }) => playerIds).length;
    const table = Math.max(after.table, ...withPads.map((each) => each.table)) + 1;
    if (placed < (game.throughIds ?? players).length) return { game: after.game, table };
    const following = games[after.game];
    if (!following || following.awaitsDraw) return undefined;
    return nextFreePlace(progress, { game: following.game, table: 0 });
  }

  const free = games
    .flatMap(({ tables }) => tables)
    .filter((each) => !each.hasBegun && !isAt(each, after));
  // Paper pads come in any order, so a game is seen through before another is offered.
  const ofGame = free.filter((each) => each.game === after.game);
  const next =
    ofGame.find((each) => each.table > after.table) ??
    ofGame[0] ??
    free.find((each) => each.game > after.game) ??
    free[0];
  return next && { game: next.game, table: next.table };
}
