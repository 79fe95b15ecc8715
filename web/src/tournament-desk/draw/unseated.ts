import type { DrawDto, EntryDto, ProgressDto } from '../../api/schema';

export interface Room {
  draw: DrawDto;
  progress: ProgressDto;
  entries: EntryDto[];
}

/** Those who play in a game and have no seat in it. */
export function unseatedIn(room: Room, game: number): string[] {
  const through = room.progress.games[game - 1]?.throughIds;
  return withoutSeat(room, game).filter((playerId) => through?.includes(playerId) ?? true);
}

/** Those who are still here, and did not get through to a game that is drawn. */
export function cutBefore(room: Room, game: number): string[] {
  const { throughIds, drawn } = room.progress.games[game - 1] ?? {};
  if (!throughIds || !drawn) return [];
  return withoutSeat(room, game).filter((playerId) => !throughIds.includes(playerId));
}

function withoutSeat({ draw, entries }: Room, game: number): string[] {
  const tables = draw.games.find((each) => each.game === game)?.tables ?? [];
  const seated = new Set(tables.flatMap(({ playerIds }) => playerIds));
  return entries
    .filter(({ fromGame, lastGame }) => game >= fromGame && game <= (lastGame ?? game))
    .map(({ playerId }) => playerId)
    .filter((playerId) => !seated.has(playerId));
}
