import { difference, omit, pick, pickBy, union } from 'es-toolkit';
import { isTyped, type Figures } from './figures';

export interface Place {
  game: number;
  table: number;
}

/** A new pad that is half typed. In one game, a player's figures are in one draft only. */
export interface PadDraft extends Place {
  /** Its columns. It may also hold the figures of players who have since left them. */
  playerIds: string[];
  figures: Figures;
}

export function isAt(one: Place, other: Place): boolean {
  return one.game === other.game && one.table === other.table;
}

export function draftAt(drafts: PadDraft[], place: Place): PadDraft | undefined {
  return drafts.find((draft) => isAt(draft, place));
}

/** The players' figures for a game, at whichever table they were typed. */
export function figuresFor(drafts: PadDraft[], game: number, playerIds: string[]): Figures {
  const ofGame = drafts.filter((draft) => draft.game === game);
  const all = Object.fromEntries(ofGame.flatMap(({ figures }) => Object.entries(figures)));
  return pick(all, playerIds);
}

/** The drafts, the latest first, once `typed` is what stands at its place. */
export function withTyped(drafts: PadDraft[], typed: PadDraft): PadDraft[] {
  const rest = withoutPlayers(drafts, typed.game, typed.playerIds);
  const leftBehind = draftAt(rest, typed)?.figures;
  const figures = pickBy({ ...leftBehind, ...typed.figures }, isTyped);
  return [{ ...typed, figures }, ...rest.filter((draft) => !isAt(draft, typed))];
}

/** After their pad is saved, or their figures are dropped. */
export function withoutPlayers(drafts: PadDraft[], game: number, playerIds: string[]): PadDraft[] {
  return drafts.flatMap((draft) => {
    if (draft.game !== game) return [draft];
    const figures = omit(draft.figures, playerIds);
    const columns = difference(draft.playerIds, playerIds);
    const isEmpty = columns.length === 0 && Object.keys(figures).length === 0;
    return isEmpty ? [] : [{ ...draft, playerIds: columns, figures }];
  });
}

/** What was typed, and is not on show in these columns. */
export function draftsOutOfSight(drafts: PadDraft[], game: number, shown: string[]): PadDraft[] {
  return withoutPlayers(drafts, game, shown).filter(({ figures }) => Object.keys(figures).length);
}

/** Its columns, and then any other player who has figures in it. */
export function columnsOf({ playerIds, figures }: PadDraft): string[] {
  return union(playerIds, Object.keys(figures));
}

/**
 * Takes figures that were typed at the wrong place to the right one. A player who is at both keeps
 * their own, and the other columns go, in order, to the players there who have none yet.
 * Null where there are too few of those.
 */
export function brought(
  drafts: PadDraft[],
  from: PadDraft,
  to: Place & { playerIds: string[] },
): PadDraft[] | null {
  const columns = columnsOf(from);
  const playerIds = to.playerIds.length > 0 ? to.playerIds : columns;
  const figures = { ...figuresFor(drafts, to.game, playerIds) };
  const free = playerIds.filter((playerId) => !figures[playerId]);
  const vacant = difference(free, columns);
  // An empty column keeps its place, so that the columns after it do not shift.
  for (const playerId of columns) {
    const owner = playerIds.includes(playerId) ? playerId : vacant.shift();
    if (!from.figures[playerId]) continue;
    if (!owner || !free.includes(owner)) return null;
    figures[owner] = from.figures[playerId];
  }
  const rest = withoutPlayers(drafts, from.game, columns);
  return withTyped(rest, { game: to.game, table: to.table, playerIds, figures });
}
