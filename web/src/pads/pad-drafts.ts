import { difference, isSubset, mapKeys, omit, pick, pickBy, union } from 'es-toolkit';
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

type Columns = Place & { playerIds: string[] };

/** Where no players are chosen yet, a draft brings its own. */
function playersAt(to: Columns, from: PadDraft): string[] {
  return to.playerIds.length > 0 ? to.playerIds : columnsOf(from);
}

/** Whose the figures become, if they were typed at the wrong place. Null where too few there have none yet. */
export function newOwners(
  drafts: PadDraft[],
  from: PadDraft,
  to: Columns,
): Map<string, string> | null {
  const playerIds = playersAt(to, from);
  const rest = withoutPlayers(drafts, from.game, columnsOf(from));
  const free = difference(playerIds, Object.keys(figuresFor(rest, to.game, playerIds)));
  const columns = columnsOf(from);
  // An empty column keeps its place, so that the columns after it do not shift.
  const proposed = sameOrInOrder(columns, free);
  const typed = columns.flatMap((playerId, at) =>
    from.figures[playerId] ? [[playerId, proposed[at]] as const] : [],
  );
  return typed.every(([, owner]) => owner) ? new Map(typed as [string, string][]) : null;
}

/** Columns stay with their players if those are all there. If not, the paper was another's, and they go in order. */
export function sameOrInOrder(columns: string[], there: string[]): (string | undefined)[] {
  return isSubset(there, columns) ? columns : columns.map((_, at) => there[at]);
}

export function brought(
  drafts: PadDraft[],
  from: PadDraft,
  to: Columns,
  owners: Map<string, string>,
): PadDraft[] {
  const playerIds = playersAt(to, from);
  const rest = withoutPlayers(drafts, from.game, columnsOf(from));
  const moved = mapKeys(from.figures, (_, playerId) => owners.get(playerId)!);
  const figures = { ...figuresFor(rest, to.game, playerIds), ...moved };
  return withTyped(rest, { game: to.game, table: to.table, playerIds, figures });
}
