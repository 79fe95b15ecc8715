import { UnsentTaps, useUnsentTaps, type UnsentTap } from '../../taps/unsent-taps';
import type { Person } from './people';
import type { Wish } from './send-wish';

export type Tap = UnsentTap<Wish>;
export type TapOn = (person: Person) => Tap | undefined;

/** An undoing is never repeated by itself: by then another helper may have checked them in. */
export const doorTaps = new UnsentTaps<Wish>('balut-door', ({ kind }) => kind !== 'undo');

/** Finds this device's taps at a tournament. A guest may have become a player since theirs. */
export function useTaps(tournamentId: string): TapOn {
  const own = useUnsentTaps(doorTaps, tournamentId);
  return ({ playerId, signUpId }) => own.find(({ key }) => key === playerId || key === signUpId);
}

export function failedInWords({ wish }: Tap): string {
  return wish.kind === 'undo' ? 'Not undone' : 'Not checked in';
}
