import { sumBy } from 'es-toolkit';
import { checkAwards, type PrizeFault } from '../ranking/check-awards';
import type { CashPrize } from './terms';

export function checkPrizes(prizes: readonly CashPrize[]): PrizeFault[] {
  const faults = checkAwards(prizes);
  for (const [index, { amount, percent }] of prizes.entries()) {
    if ((amount === undefined) !== (percent === undefined)) continue;
    faults.push({ path: [index, 'amount'], detail: 'A prize is either an amount or a share.' });
  }
  const shared = sumBy(prizes, ({ percent }) => percent ?? 0);
  if (shared > 100) {
    faults.push({ path: [], detail: `The shares come to ${shared}%, which is more than the pot.` });
  }
  return faults;
}
