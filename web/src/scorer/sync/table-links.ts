import type { BrowserStorage } from '../../storage/browser-storage';
import type { TableAddress } from './table-server';

export const LINK = 'balut-link';

export interface RememberedLink extends TableAddress {
  /** Release 0.1.0 kept none. */
  openedAt?: number;
}

/** Remembered, so that an ended link can still show what it has not sent. */
export function addressOfLink(storage: BrowserStorage, token: string): TableAddress | null {
  return storage.getJson(`${LINK} ${token}`);
}

export function rememberLink(storage: BrowserStorage, token: string, address: TableAddress): void {
  storage.set(`${LINK} ${token}`, JSON.stringify({ ...address, openedAt: Date.now() }));
}
