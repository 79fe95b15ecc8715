import { cashSheet, type CashNight, type CashSheet } from './cash-sheet';
import { currencyKey } from './money';
import { rolloversOf, type Rollover } from './prize-lines';

export interface OrderedNight extends CashNight {
  /** Any money has been taken or handed over. */
  hasMoney: boolean;
}

export interface WorkedNight<Night> {
  night: Night;
  sheet: CashSheet;
  /** The latest earlier night that is still open, and whose closing can roll more over to this one. */
  waitsFor: Night | null;
}

/** An open night with no money yet only shows what it would have. It takes nothing from later ones. */
export function isUnderWay({ state, hasMoney }: OrderedNight): boolean {
  return state === 'closed' || hasMoney;
}

/** Takes a club's nights by date, and passes each currency's rollovers along its own nights. */
export function* sheetsInOrder<Night extends OrderedNight>(
  nights: Iterable<Night>,
): Generator<WorkedNight<Night>, void> {
  const carried = new Map<string, { rollovers: Rollover[]; waitsFor: Night | null }>();
  for (const night of nights) {
    const key = currencyKey(night.terms);
    const { rollovers, waitsFor } = carried.get(key) ?? { rollovers: [], waitsFor: null };
    const sheet = cashSheet(night, rollovers);
    const isCancelled = night.state === 'cancelled';
    if (!isCancelled && isUnderWay(night)) {
      const mayRollMore =
        night.state === 'open' && night.terms.prizes.some((each) => each.rollsOver);
      carried.set(key, {
        rollovers: rolloversOf(sheet.lines),
        waitsFor: mayRollMore ? night : waitsFor,
      });
    }
    yield { night, sheet, waitsFor: isCancelled ? null : waitsFor };
  }
}
