import { Injectable } from '@nestjs/common';
import { isEqual } from 'es-toolkit';
import { moneyInWords } from '../../../domain/cash/money';
import { inTournament } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { loadTournament } from '../../tournaments/tournament-store';
import { findSheet, openSheet } from '../sheets/sheet-store';
import { StoredSheet } from '../sheets/stored-sheet.entity';
import { loadMoneyOf } from './payment-store';
import type { NewTinCountDto } from './payments.dto';

/** The counting of a night's cash. */
@Injectable()
export class TinService {
  constructor(private readonly writes: ClubWrites) {}

  count(access: ClubAccess, id: string, { counted, float = 0 }: NewTinCountDto): Promise<void> {
    return this.writes.run(access, async (db) => {
      const tournament = await loadTournament(db, id);
      const before = (await findSheet(db, id))?.tinCount;
      const { takings, handedOver } = await loadMoneyOf(db, id);
      const tinCount = { float, counted, expected: float + takings - handedOver };
      if (isEqual(tinCount, before)) return { answer: undefined, change: null };

      const { terms, leavesResults } = await openSheet(db, tournament);
      await db.update(StoredSheet, id, { tinCount });
      const money = (amount: number): string => moneyInWords(amount, terms);
      return {
        answer: undefined,
        change: {
          action: 'cash.counted',
          ...inTournament(tournament),
          money: money(counted),
          details: { float: money(float), shouldBeThere: money(tinCount.expected) },
          leavesResults,
        },
      };
    });
  }

  forget(access: ClubAccess, id: string): Promise<void> {
    return this.writes.run(access, async (db) => {
      if (!(await findSheet(db, id))?.tinCount) return { answer: undefined, change: null };
      await db.update(StoredSheet, id, { tinCount: null });
      const about = inTournament(await loadTournament(db, id));
      return {
        answer: undefined,
        change: { action: 'cash.uncounted', ...about, leavesResults: true },
      };
    });
  }
}
