import { Any, MoreThan } from 'typeorm';
import { moneyInWords } from '../../../domain/cash/money';
import { awardKey } from '../../../domain/ranking/prize-list';
import { deleteSome } from '../../../platform/database/bulk.queries';
import type { Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import { spotAward } from '../../tournaments/prize-lists/tournament-prizes';
import { moveNamedWinners, selectSheetsNaming } from '../settling/settling.queries';
import { findSheet } from '../sheets/sheet-store';
import { Payment } from './payment.entity';
import { movePayments, selectMoney, type Money } from './payments.queries';

export async function loadMoneyOf(db: Db, tournamentId: string): Promise<Money> {
  const [money] = await selectMoney(db, { tournamentId });
  return money!;
}

/** What the log keeps of a sheet that is deleted. Undefined where it holds no money. */
export async function describeMoney(
  db: Db,
  tournamentId: string,
): Promise<{ takings: string; handedOver: string } | undefined> {
  const { takings, handedOver, hasMoney } = await loadMoneyOf(db, tournamentId);
  if (!hasMoney) return undefined;
  const { terms } = (await findSheet(db, tournamentId))!;
  return { takings: moneyInWords(takings, terms), handedOver: moneyInWords(handedOver, terms) };
}

/** Of money: being let off is none. */
export function hasPayments(db: Db, tournamentIds: string[]): Promise<boolean> {
  return db.existsBy(Payment, { tournamentId: Any(tournamentIds), amount: MoreThan(0) });
}

/** For a player who is about to be deleted: only their being let off may go with them. */
export async function deletePaymentsOf(db: Db, playerId: string, name: string): Promise<void> {
  const hasPaid = await db.existsBy(Payment, { playerId, amount: MoreThan(0) });
  if (hasPaid || (await isNamedForMoney(db, playerId))) {
    const detail = `Deleting ${name} would change a cash sheet. Merge or anonymise them instead.`;
    throw Problem.conflict('has-payments', detail);
  }
  await db.delete(Payment, { playerId });
}

/** As a winner, which takes no card. */
async function isNamedForMoney(db: Db, playerId: string): Promise<boolean> {
  const sheets = await selectSheetsNaming(db, { playerId });
  return sheets.some(({ terms, spotPrizes, isNamed }) => {
    const paidKeys = terms.prizes.map(awardKey);
    const own = spotPrizes.filter(({ playerIds }) => playerIds.includes(playerId));
    return isNamed || own.some((prize) => paidKeys.includes(awardKey(spotAward(prize))));
  });
}

/** Gives one player's payments and settled prizes to another. Null stands for every tournament. */
export async function reassignCash(
  db: Db,
  move: { fromId: string; toId: string; tournamentId: string | null },
): Promise<void> {
  await movePayments(db, move);
  await moveNamedWinners(db, move);
}

/** Says how many went: `limit` at most. */
export function deleteSomePayments(db: Db, ids: string[], limit: number): Promise<number> {
  return deleteSome(db, Payment, { tournamentId: Any(ids) }, limit);
}
