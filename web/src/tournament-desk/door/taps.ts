import { UnsentTaps, useUnsentTaps, type MadeTap, type UnsentTap } from '../../taps/unsent-taps';
import type { Person } from './people';
import { sendWish, type Wish } from './send-wish';

export type Tap = UnsentTap<Wish>;
export type TapOn = (person: Person) => Tap | undefined;

/** An undoing is never repeated by itself: by then another helper may have checked them in. */
const taps = new UnsentTaps<Wish>('balut-door', ({ kind }) => kind !== 'undo');

/** Finds this device's taps at a tournament. A guest may have become a player since theirs. */
export function useTaps(tournamentId: string): TapOn {
  const own = useUnsentTaps(taps, tournamentId);
  return ({ playerId, signUpId }) => own.find(({ key }) => key === playerId || key === signUpId);
}

export function forgetTap(made: MadeTap<Wish>): void {
  taps.forget(made);
}

export function sendTap(made: MadeTap<Wish>, nextGame: number): Promise<void> {
  return taps.send(made, () => sendWish(made.tournamentId, made.wish, nextGame));
}

export function retryTaps(tournamentId: string, nextGame: number): void {
  for (const tap of taps.toRetry(tournamentId)) void sendTap(tap, nextGame);
}
