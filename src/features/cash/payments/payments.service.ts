import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { moneyInWords } from '../../../domain/cash/money';
import { feeOf } from '../../../domain/cash/terms';
import { refuseIfAny, type RequestFault } from '../../../platform/http/problem';
import { inTournament } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { findVisiblePlayers, loadPlayer } from '../../players/player-store';
import type { Player } from '../../players/player.entity';
import { Entry, type EntryKey } from '../../tournaments/entries/entry.entity';
import { loadTournament, refuseIfCancelled } from '../../tournaments/tournament-store';
import { fixPot } from '../settling/fix-pot';
import { findSheet, openSheet } from '../sheets/sheet-store';
import { Payment } from './payment.entity';
import type { HandedAmountDto, PaymentDto } from './payments.dto';

const KEY = ['tournamentId', 'playerId', 'kind'];

@Injectable()
export class PaymentsService {
  constructor(private readonly writes: ClubWrites) {}

  pay(access: ClubAccess, key: EntryKey, asked?: number): Promise<PaymentDto> {
    const { tournamentId, playerId } = key;
    return this.writes.run(access, async (db) => {
      const tournament = await loadTournament(db, tournamentId);
      const player = await loadPlayer(db, access, playerId);
      const before = await db.findOneBy(Payment, { ...key, kind: 'fee' });
      if (before && before.amount === (asked ?? before.amount)) {
        return { answer: { playerId, amount: before.amount }, change: null };
      }
      if (!before) refuseIfCancelled(tournament);
      const { terms, leavesResults } = await openSheet(db, tournament);
      const { guest } = (await db.findOneBy(Entry, key)) ?? player;
      const amount = asked ?? feeOf(terms, guest);
      await db.upsert(Payment, { ...key, kind: 'fee', amount }, KEY);
      return {
        answer: { playerId, amount },
        change: {
          action: 'cash.paid',
          ...inTournament(tournament),
          money: moneyInWords(amount, terms),
          playerIds: [playerId],
          details: before ? { inPlaceOf: moneyInWords(before.amount, terms) } : undefined,
          leavesResults,
        },
      };
    });
  }

  takeBack(access: ClubAccess, key: EntryKey): Promise<void> {
    return this.writes.run(access, async (db) => {
      const payment = await db.findOneBy(Payment, { ...key, kind: 'fee' });
      if (!payment) return { answer: undefined, change: null };
      await db.delete(Payment, { ...key, kind: 'fee' });
      const { terms } = (await findSheet(db, key.tournamentId))!;
      return {
        answer: undefined,
        change: {
          action: 'cash.unpaid',
          ...inTournament(await loadTournament(db, key.tournamentId)),
          money: moneyInWords(payment.amount, terms),
          playerIds: [key.playerId],
          leavesResults: true,
        },
      };
    });
  }

  handOver(access: ClubAccess, tournamentId: string, asked: HandedAmountDto[]): Promise<void> {
    const prizes = { tournamentId, kind: 'prize' } as const;
    return this.writes.run(access, async (db) => {
      const tournament = await loadTournament(db, tournamentId);
      const ids = asked.map(({ playerId }) => playerId);
      refuseIfAny(playerFaults(ids, await findVisiblePlayers(db, access.club.id, ids)));
      const stored = await db.findBy(Payment, prizes);
      const amounts = new Map(stored.map(({ playerId, amount }) => [playerId, amount]));
      const before = (playerId: string): number => amounts.get(playerId) ?? 0;
      const changed = asked.filter(({ playerId, amount }) => amount !== before(playerId));
      if (changed.length === 0) return { answer: undefined, change: null };

      const { terms, leavesResults } = await openSheet(db, tournament);
      const playerIds = changed.map(({ playerId }) => playerId);
      await db.delete(Payment, { ...prizes, playerId: Any(playerIds) });
      const handed = changed.filter(({ amount }) => amount > 0);
      await db.insert(
        Payment,
        handed.map((each) => ({ ...prizes, ...each })),
      );
      const given = changed.filter(({ playerId, amount }) => amount > before(playerId));
      const givenIds = given.map(({ playerId }) => playerId);
      await fixPot(db, tournamentId, givenIds);
      const handedOver = changed.map(({ playerId, amount }) => ({
        player: playerId,
        amount: { from: moneyInWords(before(playerId), terms), to: moneyInWords(amount, terms) },
      }));
      const about = { ...inTournament(tournament), playerIds, leavesResults };
      return {
        answer: undefined,
        change: { action: 'cash.handed-over', ...about, details: { handedOver } },
      };
    });
  }
}

function playerFaults(ids: string[], roster: Player[]): RequestFault[] {
  const unlisted = new Set(roster.map(({ id }) => id));
  return ids.flatMap((id, index) => {
    const detail = 'The club has no such player, or they are in the list twice.';
    return unlisted.delete(id) ? [] : [{ path: ['players', index, 'playerId'], detail }];
  });
}
