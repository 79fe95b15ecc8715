import { intersection, omit } from 'es-toolkit';
import { winnersOfShares, withNamedWinners } from '../../../domain/cash/winners';
import type { Db } from '../../../platform/database/database';
import { loadPlayedTournaments } from '../../tournaments/play/results';
import { loadMoneyOf } from '../payments/payment-store';
import { decide } from '../sheets/sheet-reader';
import { findSheet } from '../sheets/sheet-store';
import { StoredSheet, type PotFees } from '../sheets/stored-sheet.entity';

/** After a hand-over to these players, so that no later fee reopens a prize. */
export async function fixPot(db: Db, id: string, playerIds: string[]): Promise<void> {
  await db.update(StoredSheet, id, { potFees: await potFeesAfter(db, id, playerIds) });
}

async function potFeesAfter(db: Db, id: string, playerIds: string[]): Promise<PotFees | null> {
  const { takings, payers, handedOver } = await loadMoneyOf(db, id);
  if (handedOver === 0) return null;
  const { potFees, terms, namedWinners } = (await findSheet(db, id))!;
  if (potFees) return omit(potFees, ['before']);

  // A fixed prize can be handed over early in the evening, while fees are still coming in.
  const [played] = await loadPlayedTournaments(db, [id]);
  const { state, winners } = decide(played!);
  const sharers = winnersOfShares(terms.prizes, withNamedWinners(winners, namedWinners));
  const isEarly = state === 'open' && intersection(playerIds, sharers).length === 0;
  return isEarly ? null : { takings, payers };
}
