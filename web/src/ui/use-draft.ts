import { useSyncExternalStore } from 'react';
import { deviceStorage } from '../storage/browser-storage';

const PREFIX = 'balut-draft ';

interface Stored<Value> {
  savedAt: number;
  value: Value;
}

const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

/** A new value, or the way to it from the latest. */
export type Update<Value> = Value | ((latest: Value) => Value);

/** Something half done, which outlives a reload. Null, given or got, is no draft. */
export function useDraft<Value>(
  name: string,
): [Value | null, (update: Update<Value | null>) => void] {
  const key = PREFIX + name;
  const latest = (): Value | null => deviceStorage.getJson<Stored<Value>>(key)?.value ?? null;
  useSyncExternalStore(subscribe, () => deviceStorage.get(key));

  function keep(update: Update<Value | null>): void {
    const value = update instanceof Function ? update(latest()) : update;
    if (value === null) deviceStorage.remove(key);
    else deviceStorage.set(key, JSON.stringify({ savedAt: Date.now(), value }));
    for (const listener of listeners) listener();
  }
  return [latest(), keep];
}

export function forgetDraftsBefore(moment: number): void {
  for (const key of deviceStorage.keys().filter((each) => each.startsWith(PREFIX))) {
    const stored = deviceStorage.getJson<Stored<unknown>>(key);
    if (stored && stored.savedAt < moment) deviceStorage.remove(key);
  }
}
