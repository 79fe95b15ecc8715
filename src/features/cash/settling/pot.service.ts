import { Injectable } from '@nestjs/common';
import { isEqual, omit, pick } from 'es-toolkit';
import { moneyInWords } from '../../../domain/cash/money';
import { inTournament } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { loadTournament } from '../../tournaments/tournament-store';
import { loadMoneyOf } from '../payments/payment-store';
import { findSheet } from '../sheets/sheet-store';
import { StoredSheet, type PotFees } from '../sheets/stored-sheet.entity';

/** Changes which fees the pot is of, after handing prizes over has fixed that. */
@Injectable()
export class PotService {
  constructor(private readonly writes: ClubWrites) {}

  rework(access: ClubAccess, id: string): Promise<void> {
    return this.change(access, id, (fixed, now) => {
      const before = omit(fixed, ['before']);
      return isEqual(before, now) ? undefined : { ...now, before };
    });
  }

  putBack(access: ClubAccess, id: string): Promise<void> {
    return this.change(access, id, ({ before }) => before);
  }

  private change(
    access: ClubAccess,
    id: string,
    choose: (fixed: PotFees, now: PotFees) => PotFees | undefined,
  ): Promise<void> {
    return this.writes.run(access, async (db) => {
      const sheet = await findSheet(db, id);
      const now = pick(await loadMoneyOf(db, id), ['takings', 'payers']);
      const potFees = sheet?.potFees && choose(sheet.potFees, now);
      if (!potFees) return { answer: undefined, change: null };
      await db.update(StoredSheet, id, { potFees });
      return {
        answer: undefined,
        change: {
          action: 'cash.pot-set',
          ...inTournament(await loadTournament(db, id)),
          money: moneyInWords(potFees.takings, sheet.terms),
          leavesResults: true,
        },
      };
    });
  }
}
