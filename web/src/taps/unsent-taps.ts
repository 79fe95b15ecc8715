import { useEffect, useRef, useSyncExternalStore } from 'react';
import { isRefusal } from '../api/client';
import { queries } from '../api/reading';
import { deviceStorage } from '../storage/browser-storage';

const CUT_OFF = 'The page was closed before the server answered.';
const RETRY_EVERY_MS = 4000;
/** The tap may have got through, and later than this another helper may well have undone it. */
const RETRY_FOR_MS = 120_000;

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
  /** When it stops being tried again by itself. 0 for one that never is. */
  retriesUntil: number;
}

type Deliver<Wish> = (made: MadeTap<Wish>) => Promise<void>;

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
      return made ? [{ ...made, isSending: false, failure: CUT_OFF, retriesUntil: 0 }] : [];
    });
  }

  readonly all = (): UnsentTap<Wish>[] => this.taps;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  retry(tournamentId: string, deliver: Deliver<Wish>): void {
    const due = this.taps.filter(
      (tap) => tap.tournamentId === tournamentId && Date.now() < tap.retriesUntil,
    );
    for (const tap of due) void this.send(tap, deliver, tap.retriesUntil);
  }

  /** Does nothing while a tap on the same person is on its way. */
  async send(
    { tournamentId, key, wish }: MadeTap<Wish>,
    deliver: Deliver<Wish>,
    until = Date.now() + RETRY_FOR_MS,
  ): Promise<void> {
    const made = { tournamentId, key, wish };
    const earlier = this.taps.find((tap) => this.idOf(tap) === this.idOf(made));
    if (earlier?.isSending) return;
    deviceStorage.set(this.idOf(made), JSON.stringify(made));
    const failure = earlier?.failure ?? null;
    const sending = { ...made, isSending: true, failure, retriesUntil: 0 };
    this.replace(made, sending);
    try {
      await deliver(made);
      if (this.taps.includes(sending)) this.forget(made);
    } catch (error) {
      if (isRefusal(error)) void queries.invalidateQueries();
      // It may have been cancelled meanwhile.
      if (!this.taps.includes(sending)) return;
      const retriesUntil = !isRefusal(error) && this.mayRepeat(wish) ? until : 0;
      const { message } = error as Error;
      this.replace(made, { ...made, isSending: false, failure: message, retriesUntil });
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

/** Tries failed taps again for as long as the page is shown. */
export function useRetries<Wish>(
  taps: UnsentTaps<Wish>,
  tournamentId: string,
  deliver: Deliver<Wish>,
): void {
  const latest = useRef(deliver);
  latest.current = deliver;
  useEffect(() => {
    const timer = setInterval(() => taps.retry(tournamentId, latest.current), RETRY_EVERY_MS);
    return () => clearInterval(timer);
  }, [taps, tournamentId]);
}
