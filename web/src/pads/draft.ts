import { range } from 'es-toolkit';
import { hasBoxes, type PlayerCard, type WrittenCard } from '../../../src/domain/rules/card';
import { byRow, ROWS } from '../../../src/domain/rules/rows';
import type { RuleSet } from '../../../src/domain/rules/rule-set';

/** What has been typed, by the path that the rules give a fault there, such as "cards/0/boxes/house/0". */
export type Draft = Partial<Record<string, string>>;

export type Form = 'boxes' | 'totals';

export function draftOf(cards: PlayerCard[], playerIds: string[]): Draft {
  const draft: Draft = {};
  for (const card of cards.filter(({ playerId }) => playerIds.includes(playerId))) {
    const put = (field: string, value?: number | string | null): void => {
      draft[`cards/${playerIds.indexOf(card.playerId)}/${field}`] = value?.toString();
    };
    if (card.kind === 'absent' || card.kind === 'retired') put('status', card.kind);
    if (card.kind === 'total') put('total', card.total);
    if (card.kind === 'total') put('points', card.points);
    if (!hasBoxes(card)) continue;
    put('guess', card.guess);
    for (const row of ROWS) {
      put(`jackpots/${row}`, card.jackpots[row]);
      card.boxes[row].forEach((box, index) => put(`boxes/${row}/${index}`, box));
    }
  }
  return draft;
}

/** A dash or an x is a scratch, as on paper. Other text is left for the rules to refuse. */
function figureIn(text = ''): number | string | undefined {
  const typed = text.trim();
  if (typed === '') return undefined;
  if (/^[-x/]$/i.test(typed)) return 0;
  return /^-?\d+$/.test(typed) ? Number(typed) : typed;
}

export function writtenCard(rules: RuleSet, draft: Draft, form: Form, seat: number): WrittenCard {
  const at = (field: string): ReturnType<typeof figureIn> =>
    figureIn(draft[`cards/${seat}/${field}`]);
  const status = draft[`cards/${seat}/status`];
  if (status === 'absent') return { absent: true };

  const retired = status === 'retired';
  const sums = { total: at('total'), points: at('points') };
  const boxes = byRow((row) => range(rules.boxesPerRow).map((box) => at(`boxes/${row}/${box}`)));
  const hasNoBox = ROWS.every((row) => boxes[row].every((box) => box === undefined));
  if (!retired && (form === 'totals' || (hasNoBox && sums.total !== undefined))) return sums;

  const jackpots = Object.fromEntries(
    rules.jackpots.map(({ row }) => [row, at(`jackpots/${row}`)]),
  );
  const filled = retired ? byRow((row) => boxes[row].filter((box) => box !== undefined)) : boxes;
  return { boxes: filled, jackpots, guess: at('guess'), ...(retired ? { retired } : sums) };
}
