import { useSyncExternalStore } from 'react';
import { deviceStorage } from './browser-storage';

const KEY = 'balut-me';

/** A player's id for each club's. Null is "none of them", which overrules an account's own player. */
type Choices = Record<string, string | null>;

const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function storedChoices(): Choices {
  return deviceStorage.getJson<Choices>(KEY) ?? {};
}

/** Undefined takes the choice back. */
export function chooseMe(clubId: string, playerId: string | null | undefined): void {
  deviceStorage.set(KEY, JSON.stringify({ ...storedChoices(), [clubId]: playerId }));
  for (const listener of listeners) listener();
}

/** Undefined until this device has been told. */
export function useChosenMe(clubId: string): string | null | undefined {
  return useSyncExternalStore(subscribe, () => storedChoices()[clubId]);
}

/** For a page that does not know its club, such as a table's. */
export function isChosenMe(playerId: string): boolean {
  return Object.values(storedChoices()).includes(playerId);
}
