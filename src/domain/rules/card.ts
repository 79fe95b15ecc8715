import { sum, sumBy } from 'es-toolkit';
import { ROWS, type Row } from './rows';

export type Boxes = Record<Row, number[]>;
export type Jackpots = Partial<Record<Row, number>>;

/** A card with its boxes. A retired player's stops short, and counts only for the table's Baluts. */
export interface BoxedCard {
  kind: 'boxes' | 'retired';
  boxes: Boxes;
  jackpots: Jackpots;
  guess: number | null;
}

export interface TotalCard {
  kind: 'total';
  total: number;
  points: number | null;
}

export interface AbsentCard {
  kind: 'absent';
}

/** A card that the rules have passed. */
export type Card = BoxedCard | TotalCard | AbsentCard;
export type PlayerCard = Card & { playerId: string };

/** A card as a scorer sent it: nothing about its figures is known yet. */
export interface WrittenCard {
  boxes?: unknown;
  total?: unknown;
  points?: unknown;
  guess?: unknown;
  jackpots?: unknown;
  absent?: boolean;
  retired?: boolean;
}

export function absentCard(playerId: string): PlayerCard {
  return { playerId, kind: 'absent' };
}

export function hasBoxes<Some extends Card>(card: Some): card is Some & BoxedCard {
  return card.kind === 'boxes' || card.kind === 'retired';
}

/** Each of these players' cards, where it has boxes. */
export function boxedCardsOf(
  playerIds: readonly string[],
  cards: readonly PlayerCard[] = [],
): (BoxedCard | undefined)[] {
  const boxed = cards.filter(hasBoxes);
  return playerIds.map((id) => boxed.find(({ playerId }) => playerId === id));
}

export function scoreOf(boxes: Boxes): number {
  return sumBy(ROWS, (row) => sum(boxes[row]));
}

export function balutsOf(boxes: Boxes): number {
  return boxes.balut.filter((box) => box > 0).length;
}

/** Whether two pads say the same, whatever the order of their cards. */
export function sameCards(some: readonly PlayerCard[], others: readonly PlayerCard[]): boolean {
  const spell = (cards: readonly PlayerCard[]): string => cards.map(spellCard).sort().join();
  return spell(some) === spell(others);
}

function spellCard(card: PlayerCard): string {
  const figures: unknown[] = [card.playerId, card.kind];
  if (card.kind === 'total') figures.push(card.total, card.points);
  if (hasBoxes(card)) {
    figures.push(card.guess, ...ROWS.map((row) => [card.boxes[row], card.jackpots[row] ?? 0]));
  }
  return JSON.stringify(figures);
}
