import { randomUUID } from 'node:crypto';
import type { PlayerCard } from '../../domain/rules/card';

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
}

export type RevisionKind = 'submitted' | 'corrected' | 'voided' | 'moved';

export const PAD_PATH = 'tournaments/:tournamentId/games/:game/tables/:table/pad';

export function blankPad(place: Place): Pad {
  return { ...place, id: randomUUID(), revision: 0, state: 'playing', scorer: null, cards: [] };
}

/** It holds the id too, since a new pad in a voided one's place counts its revisions from 1. */
export function etagOf({ id, revision }: Pad): string {
  return `"${id}.${revision}"`;
}

export function describePlace({ game, table }: Pick<Place, 'game' | 'table'>): string {
  return `game ${game}, table ${table}`;
}
