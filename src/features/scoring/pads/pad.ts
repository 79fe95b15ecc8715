import { randomUUID } from 'node:crypto';
import type { PlayerCard } from '../../../domain/rules/card';
import type { Play } from '../../../domain/rules/live-pad';

/** Where a pad lies: one table of one game. */
export interface Place {
  tournamentId: string;
  game: number;
  table: number;
}

export interface Pad extends Place {
  id: string;
  revision: number;
  state: 'playing' | 'finished' | 'void';
  scorer: string | null;
  cards: PlayerCard[];
  /** Null on a pad that was sent whole. Otherwise its cards follow from this. */
  play: Play | null;
  /** A table's link wrote on it, and the tournament wants such pads confirmed. */
  unconfirmed: boolean;
}

export type RevisionKind =
  | 'submitted'
  | 'corrected'
  | 'voided'
  | 'moved'
  | 'confirmed'
  | 'started'
  | 'played'
  | 'undone'
  | 'retired'
  | 'joined'
  | 'reassigned';

export const PAD_PATH = 'tournaments/:tournamentId/games/:game/tables/:table/pad';

export function blankPad(place: Place): Pad {
  const empty = { scorer: null, cards: [], play: null, unconfirmed: false };
  return { ...place, id: randomUUID(), revision: 0, state: 'playing', ...empty };
}

export function isCounting(pad: Pad | null): boolean {
  return pad?.state === 'finished' && !pad.unconfirmed;
}

/** Started, but with no turn written: it holds nobody's figures. */
export function isUnplayed(pad: Pad): boolean {
  return pad.state === 'playing' && !pad.play?.steps.some(({ kind }) => kind === 'turn');
}

/** It holds the id too, since a new pad in a voided one's place counts its revisions from 1. */
export function etagOf({ id, revision }: Pad): string {
  return `"${id}.${revision}"`;
}

export function describePlace({ game, table }: Pick<Place, 'game' | 'table'>): string {
  return `game ${game}, table ${table}`;
}
