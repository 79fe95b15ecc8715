import { useSyncExternalStore } from 'react';
import { isRefusal } from '../api/client';
import { deviceStorage } from '../storage/browser-storage';

const CUT_OFF = 'The page was closed before the server answered.';

export interface MadeTap<Wish> {
  tournamentId: string;
  /** Of the person whom it is about. */
  key: string;
  wish: Wish;
}

/** A tap that the server has not taken yet. */
export interface UnsentTap<Wish> extends MadeTap<Wish> {
  isSending: boolean;
  /** Why the last try failed. It stays during the next. */
  failure: string | null;
  retriesItself: boolean;
}

/** Kept outside the page, and stored before they are sent, so that neither another tab nor a reload loses one. */
export class UnsentTaps<Wish> {
  private taps: UnsentTap<Wish>[];
  private readonly listeners = new Set<() => void>();

  /** `mayRepeat` is true of a wish that can undo nothing that another helper has done meanwhile. */
  constructor(
    private readonly storedAs: string,
    private readonly mayRepeat: (wish: Wish) => boolean,
  ) {
    const ids = deviceStorage.keys().filter((id) => id.startsWith(`${storedAs} `));
    this.taps = ids.flatMap((id) => {
      const made = deviceStorage.getJson<MadeTap<Wish>>(id);
      return made ? [{ ...made, isSending: false, failure: CUT_OFF, retriesItself: false }] : [];
    });
  }

  readonly all = (): UnsentTap<Wish>[] => this.taps;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  toRetry(tournamentId: string): UnsentTap<Wish>[] {
    return this.taps.filter((tap) => tap.tournamentId === tournamentId && tap.retriesItself);
  }

  /** Does nothing while a tap on the same person is on its way. */
  async send({ tournamentId, key, wish }: MadeTap<Wish>, work: () => Promise<void>): Promise<void> {
    const made = { tournamentId, key, wish };
    const earlier = this.taps.find((tap) => this.idOf(tap) === this.idOf(made));
    if (earlier?.isSending) return;
    deviceStorage.set(this.idOf(made), JSON.stringify(made));
    const failure = earlier?.failure ?? null;
    const sending = { ...made, isSending: true, failure, retriesItself: false };
    this.replace(made, sending);
    try {
      await work();
      if (this.taps.includes(sending)) this.forget(made);
    } catch (error) {
      // It may have been cancelled meanwhile.
      if (!this.taps.includes(sending)) return;
      const retriesItself = !isRefusal(error) && this.mayRepeat(wish);
      const { message } = error as Error;
      this.replace(made, { ...made, isSending: false, failure: message, retriesItself });
    }
  }

  forget(made: MadeTap<Wish>): void {
    deviceStorage.remove(this.idOf(made));
    this.replace(made, null);
  }

  private idOf({ tournamentId, key }: MadeTap<Wish>): string {
    return `${this.storedAs} ${tournamentId} ${key}`;
  }

  private replace(made: MadeTap<Wish>, tap: UnsentTap<Wish> | null): void {
    const others = this.taps.filter((other) => this.idOf(other) !== this.idOf(made));
    this.taps = tap ? [...others, tap] : others;
    for (const listener of this.listeners) listener();
  }
}

export function useUnsentTaps<Wish>(
  taps: UnsentTaps<Wish>,
  tournamentId: string,
): UnsentTap<Wish>[] {
  const all = useSyncExternalStore(taps.subscribe, taps.all);
  return all.filter((tap) => tap.tournamentId === tournamentId);
}
