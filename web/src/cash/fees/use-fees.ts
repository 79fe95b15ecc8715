import { useEffect, useMemo } from 'react';
import { useList, type Reading } from '../../api/reading';
import type { CashSheetDto, NightCashDto, TournamentDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import type { FailedTap } from '../../taps/failed-taps';
import { useRetries, useUnsentTaps } from '../../taps/unsent-taps';
import { useNightCash } from '../../tournament/use-night-cash';
import { namesOf } from '../../ui/words';
import { deliverFee, feeTaps, sendFee, type FeeTap } from './fee-taps';

export interface Owing {
  fee: number;
  /** As the server has it. */
  paid: number | null;
  tap: FeeTap | undefined;
}

export interface Payer extends Owing {
  playerId: string;
  name: string;
}

/** What they have paid, counting this device's unsent tick. */
export function amountOf({ fee, paid, tap }: Owing): number | null {
  if (!tap) return paid;
  return tap.wish === 'fee' ? fee : tap.wish;
}

export interface Fees {
  reading: Reading<NightCashDto>;
  /** Null where the night has none, and until it is read. */
  sheet: CashSheetDto | null;
  maySee: boolean;
  /** For anybody on the roster. */
  payerOf: (playerId: string) => Payer;
  failed: FailedTap[];
}

/** Who has paid at a night, with this device's unsent ticks, which it goes on sending. */
export function useFees(tournament: TournamentDto): Fees {
  const { slug } = useClub();
  const tournamentId = tournament.id;
  const { maySee, reading, sheet = null } = useNightCash(tournament);
  const taps = useUnsentTaps(feeTaps, tournamentId);
  const roster = useList('/clubs/{slug}/players', { slug }).data;
  const known = useMemo(() => {
    const players = (roster ?? []).map((player) => ({ ...player, playerId: player.id }));
    const guestIds = new Set(players.filter(({ guest }) => guest).map(({ id }) => id));
    return { nameOf: namesOf(players), guestIds };
  }, [roster]);
  const listed = new Map(sheet?.players.map((player) => [player.playerId, player]));

  useRetries(feeTaps, tournamentId, deliverFee);

  function payerOf(playerId: string): Payer {
    const row = listed.get(playerId);
    const isGuest = row?.entered ? row.guest : known.guestIds.has(playerId);
    return {
      playerId,
      name: roster ? known.nameOf(playerId) : (row?.name ?? 'A player'),
      fee: isGuest ? (sheet?.terms.guestFee ?? 0) : (sheet?.terms.memberFee ?? 0),
      paid: row?.paid ?? null,
      tap: taps.find(({ key }) => key === playerId),
    };
  }

  // Only the answer was lost, or another helper has done the same.
  useEffect(() => {
    for (const tap of taps.filter(({ isSending, wish }) => !isSending && wish === 'fee')) {
      if (payerOf(tap.key).paid !== null) feeTaps.forget(tap);
    }
  });

  const failed = taps
    .filter(({ failure }) => failure !== null)
    .map((tap) => ({
      what: 'Fee not saved',
      name: payerOf(tap.key).name,
      failure: tap.failure!,
      resend: () => sendFee(tap),
      forget: () => feeTaps.forget(tap),
    }));
  return { reading, sheet, maySee, payerOf, failed };
}
