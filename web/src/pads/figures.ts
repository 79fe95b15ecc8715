import { mapValues, pickBy, range, sum, union } from 'es-toolkit';
import { hasBoxes, type PlayerCard, type WrittenCard } from '../../../src/domain/rules/card';
import { byRow, ROWS } from '../../../src/domain/rules/rows';
import type { RuleSet } from '../../../src/domain/rules/rule-set';

/** What has been typed on one card, by the path that the rules give a fault there, such as "boxes/house/0". */
export type CardFigures = Partial<Record<string, string>>;

/** By player, and never by seat: whoever comes, goes or is reseated, nobody gets another's figures. */
export type Figures = Partial<Record<string, CardFigures>>;

/** Typed for a player who made no guess, as on paper. A blank has only not been typed yet. */
export const NO_GUESS = '-';

export type Form = 'boxes' | 'totals';

export function figuresOf(cards: PlayerCard[]): Figures {
  return Object.fromEntries(cards.map((card) => [card.playerId, cardFiguresOf(card)]));
}

function cardFiguresOf(card: PlayerCard): CardFigures {
  const typed: CardFigures = {};
  const put = (field: string, value?: number | string | null): void => {
    if (value !== undefined && value !== null) typed[field] = String(value);
  };
  if (card.kind === 'absent' || card.kind === 'retired') put('status', card.kind);
  if (card.kind === 'total') put('total', card.total);
  if (card.kind === 'total') put('points', card.points);
  if (!hasBoxes(card)) return typed;
  put('guess', card.guess);
  for (const row of ROWS) {
    put(`jackpots/${row}`, card.jackpots[row]);
    card.boxes[row].forEach((box, index) => put(`boxes/${row}/${index}`, box));
  }
  return typed;
}

export function isTyped(card: CardFigures = {}): boolean {
  return Object.values(card).some(Boolean);
}

/** The boxes in which `now` differs from `before`. One that was emptied holds "". */
export function changesBetween(before: Figures, now: Figures): Figures {
  const changes = Object.entries(now).map(([playerId, card]): [string, CardFigures] => {
    const was = before[playerId] ?? {};
    const emptied = mapValues(was, () => '');
    const differs = (text: string | undefined, field: string): boolean =>
      (text ?? '') !== (was[field] ?? '');
    return [playerId, pickBy({ ...emptied, ...card }, differs)];
  });
  return Object.fromEntries(changes.filter(([, card]) => Object.keys(card).length > 0));
}

export function withChanges(figures: Figures, changes: Figures): Figures {
  const playerIds = union(Object.keys(figures), Object.keys(changes));
  return Object.fromEntries(playerIds.map((id) => [id, { ...figures[id], ...changes[id] }]));
}

export function countFigures(figures: Figures): number {
  return sum(Object.values(figures).map((card = {}) => Object.keys(card).length));
}

/** The form that the figures were typed in, if they tell. */
export function formOf(figures: Figures): Form | undefined {
  const fields = Object.values(figures).flatMap((card = {}) => Object.keys(pickBy(card, Boolean)));
  if (fields.some((field) => field.startsWith('boxes/') || field === 'guess')) return 'boxes';
  return fields.includes('total') ? 'totals' : undefined;
}

export function isStruckOut(text = ''): boolean {
  return /^[-x/]$/i.test(text.trim());
}

/** A dash or an x is a scratch, as on paper. Other text is left for the rules to refuse. */
function figureIn(text = ''): number | string | undefined {
  const typed = text.trim();
  if (typed === '') return undefined;
  if (isStruckOut(typed)) return 0;
  return /^-?\d+$/.test(typed) ? Number(typed) : typed;
}

export function boxesSoFar(card: CardFigures = {}): number {
  const boxes = Object.entries(card).filter(([field]) => field.startsWith('boxes/'));
  return sum(boxes.map(([, text]) => Number(text) || 0));
}

export function writtenCard(rules: RuleSet, form: Form, card: CardFigures = {}): WrittenCard {
  const at = (field: string): ReturnType<typeof figureIn> => figureIn(card[field]);
  if (card.status === 'absent') return { absent: true };

  const retired = card.status === 'retired';
  const sums = { total: at('total'), points: at('points') };
  const boxes = byRow((row) => range(rules.boxesPerRow).map((box) => at(`boxes/${row}/${box}`)));
  const hasNoBox = ROWS.every((row) => boxes[row].every((box) => box === undefined));
  if (!retired && (form === 'totals' || (hasNoBox && sums.total !== undefined))) return sums;

  const jackpots = byRow((row) => at(`jackpots/${row}`));
  const guess = isStruckOut(card.guess) ? undefined : at('guess');
  const filled = retired ? byRow((row) => boxes[row].filter((box) => box !== undefined)) : boxes;
  return { boxes: filled, jackpots, guess, ...(retired ? { retired } : sums) };
}
