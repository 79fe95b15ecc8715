import { useSyncExternalStore } from 'react';
import { isRefusal } from '../../api/client';
import { deviceStorage } from '../../storage/browser-storage';
import type { Person } from './people';
import { sendWish, type Wish } from './send-wish';

const STORED = 'balut-door ';
const CUT_OFF = 'The page was closed before the server answered.';

/** A tap that the server has not taken yet. */
export interface Tap {
  tournamentId: string;
  /** The person's. */
  key: string;
  wish: Wish;
  isSending: boolean;
  /** Why the last try failed. It stays during the next. */
  failure: string | null;
  /** An undoing is never repeated by itself: by then another helper may have checked them in. */
  retriesItself: boolean;
}

type Made = Pick<Tap, 'tournamentId' | 'key' | 'wish'>;

const idOf = ({ tournamentId, key }: Made): string => `${STORED}${tournamentId} ${key}`;

// Kept outside the page, and stored before they are sent, so that neither another tab nor a reload loses one.
let taps = storedTaps();
const listeners = new Set<() => void>();

function storedTaps(): Tap[] {
  const ids = deviceStorage.keys().filter((id) => id.startsWith(STORED));
  return ids.flatMap((id) => {
    const made = deviceStorage.getJson<Made>(id);
    return made ? [{ ...made, isSending: false, failure: CUT_OFF, retriesItself: false }] : [];
  });
}

function replace(made: Made, tap: Tap | null): void {
  const others = taps.filter((other) => idOf(other) !== idOf(made));
  taps = tap ? [...others, tap] : others;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export type TapOn = (person: Person) => Tap | undefined;

/** Finds this device's taps at a tournament. A guest may have become a player since theirs. */
export function useTaps(tournamentId: string): TapOn {
  const all = useSyncExternalStore(subscribe, () => taps);
  const own = all.filter((tap) => tap.tournamentId === tournamentId);
  return ({ playerId, signUpId }) => own.find(({ key }) => key === playerId || key === signUpId);
}

export function forgetTap(made: Made): void {
  deviceStorage.remove(idOf(made));
  replace(made, null);
}

/** Does nothing while a tap on the same person is on its way. */
export async function sendTap({ tournamentId, key, wish }: Made, nextGame: number): Promise<void> {
  const made = { tournamentId, key, wish };
  const earlier = taps.find((tap) => idOf(tap) === idOf(made));
  if (earlier?.isSending) return;
  deviceStorage.set(idOf(made), JSON.stringify(made));
  const failure = earlier?.failure ?? null;
  const sending = { ...made, isSending: true, failure, retriesItself: false };
  replace(made, sending);
  try {
    await sendWish(tournamentId, wish, nextGame);
    if (taps.includes(sending)) forgetTap(made);
  } catch (error) {
    // It may have been cancelled meanwhile.
    if (!taps.includes(sending)) return;
    const retriesItself = !isRefusal(error) && wish.kind !== 'undo';
    replace(made, { ...made, isSending: false, failure: (error as Error).message, retriesItself });
  }
}

export function retryTaps(tournamentId: string, nextGame: number): void {
  for (const tap of taps) {
    if (tap.tournamentId === tournamentId && tap.retriesItself) void sendTap(tap, nextGame);
  }
}
