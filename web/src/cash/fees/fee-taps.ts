import { api } from '../../api/client';
import { queries, updateRead } from '../../api/reading';
import { UnsentTaps, type MadeTap, type UnsentTap } from '../../taps/unsent-taps';

export const CASH = '/tournaments/{tournamentId}/cash';
const PAYMENT = `${CASH}/payments/{playerId}` as const;
const TIMEOUT_MS = 8000;

/** Their fee, an amount, or null to take the tick back. */
export type FeeWish = 'fee' | number | null;
export type FeeTap = UnsentTap<FeeWish>;

/** A plain tick names no amount, so it never replaces what another helper has recorded. */
export const feeTaps = new UnsentTaps<FeeWish>('balut-fee', (wish) => wish === 'fee');

export function sendFee(made: MadeTap<FeeWish>): void {
  void feeTaps.send(made, deliverFee);
}

export async function deliverFee(made: MadeTap<FeeWish>): Promise<void> {
  notePaid(made, await record(made));
}

async function record({ tournamentId, key, wish }: MadeTap<FeeWish>): Promise<number | null> {
  const params = { tournamentId, playerId: key };
  const options = { signal: AbortSignal.timeout(TIMEOUT_MS) };
  if (wish !== null) {
    const body = wish === 'fee' ? {} : { amount: wish };
    return (await api.put(PAYMENT, params, body, options)).amount;
  }
  await api.delete(PAYMENT, params, undefined, options);
  return null;
}

/** The sheet takes in the answer at once, since reading it again may take long, or fail. */
function notePaid({ tournamentId, key: playerId }: MadeTap<FeeWish>, paid: number | null): void {
  updateRead(CASH, { tournamentId }, ({ sheet }) => {
    if (!sheet) return { sheet };
    const { players } = sheet;
    const unlisted = { playerId, name: '', guest: false, entered: false, won: 0, handedOver: 0 };
    const all = players.some((player) => player.playerId === playerId)
      ? players
      : [...players, { ...unlisted, fee: paid ?? 0, paid, owes: 0 }];
    const noted = all.map((each) =>
      each.playerId === playerId ? { ...each, paid, owes: 0 } : each,
    );
    return { sheet: { ...sheet, players: noted } };
  });
  // This also drops a read that began before the write.
  void queries.invalidateQueries({ queryKey: [CASH, { tournamentId }] });
}
