import { sumBy } from 'es-toolkit';
import { awardKey, awardName, type CashPrize } from './terms';

export interface PrizeFault {
  /** Under the list of prizes. */
  path: (string | number)[];
  detail: string;
}

export function checkPrizes(prizes: readonly CashPrize[]): PrizeFault[] {
  const keys = prizes.map(awardKey);
  const faults = prizes.flatMap((prize, index) => {
    const own = faultsOf(prize);
    if (own.length === 0 && keys.indexOf(keys[index]!) < index) {
      own.push({ path: ['kind'], detail: `${awardName(prize)} is in the list twice.` });
    }
    return own.map(({ path, detail }) => ({ path: [index, ...path], detail }));
  });
  const shared = sumBy(prizes, ({ percent }) => percent ?? 0);
  if (shared > 100) {
    faults.push({ path: [], detail: `The shares come to ${shared}%, which is more than the pot.` });
  }
  return faults;
}

function faultsOf({ kind, place, name, amount, percent }: CashPrize): PrizeFault[] {
  const faults: PrizeFault[] = [];
  if ((kind === 'place') !== (place !== undefined)) {
    faults.push({
      path: ['place'],
      detail: 'A prize for a place, and no other, says which place.',
    });
  }
  if ((kind === 'spot') !== (name !== undefined)) {
    faults.push({ path: ['name'], detail: 'A spot prize, and no other, has a name.' });
  }
  if ((amount === undefined) === (percent === undefined)) {
    faults.push({ path: ['amount'], detail: 'A prize is either an amount or a share.' });
  }
  return faults;
}
