import { sumBy } from 'es-toolkit';
import type { CashTotals, NightState } from './cash-sheet';

/**
 * Adds up nights of one currency, in order. What one rolls over to the next is counted at neither.
 * A night outside the season can lie between two of them: what it added to the rollovers counts as
 * brought forward, and what it took from them as rolled over.
 */
export function seasonTotals(
  nights: readonly { state: NightState; totals: CashTotals }[],
): CashTotals {
  const sumOf = (field: keyof CashTotals): number => sumBy(nights, ({ totals }) => totals[field]);
  const played = nights.filter(({ state }) => state !== 'cancelled');
  const opening = played[0]?.totals.broughtForward ?? 0;
  const closing = played.at(-1)?.totals.rolledOver ?? 0;
  const fromOutside = sumOf('broughtForward') - opening - (sumOf('rolledOver') - closing);
  return {
    takings: sumOf('takings'),
    broughtForward: opening + Math.max(0, fromOutside),
    topUp: sumOf('topUp'),
    paidOut: sumOf('paidOut'),
    rolledOver: closing + Math.max(0, -fromOutside),
    kept: sumOf('kept'),
    held: sumOf('held'),
  };
}
