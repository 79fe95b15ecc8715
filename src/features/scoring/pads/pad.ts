import { randomUUID } from 'node:crypto';
import type { RuleSet } from '../../../domain/rules/rule-set';
import { figuresSoFar, scorePad, type Figures } from '../../../domain/rules/scores/score-pad';
import type { Pad } from './pad.entity';

/** Where a pad lies: one table of one game. */
export interface Place {
  tournamentId: string;
  game: number;
  table: number;
}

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

export function figuresOf(rules: RuleSet, pad: Pad): Figures[] {
  return pad.state === 'playing' ? pad.cards.map(figuresSoFar) : scorePad(rules, pad.cards);
}
