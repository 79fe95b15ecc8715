import type { DrawDto, EntryDto } from '../../api/schema';

/** Those who play in a game and have no seat in it. */
export function unseatedIn(draw: DrawDto, entries: EntryDto[], game: number): string[] {
  const tables = draw.games.find((each) => each.game === game)?.tables ?? [];
  const seated = new Set(tables.flatMap(({ playerIds }) => playerIds));
  return entries
    .filter(({ fromGame, lastGame }) => game >= fromGame && game <= (lastGame ?? game))
    .map(({ playerId }) => playerId)
    .filter((playerId) => !seated.has(playerId));
}
