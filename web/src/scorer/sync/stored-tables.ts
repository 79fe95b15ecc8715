import type { BrowserStorage } from '../../storage/browser-storage';
import type { TableState } from '../queue/table-state';

/** What a table's key begins with. Its address follows. */
export const TABLE = 'balut-queue';

export interface Stored {
  savedAt: number;
  state: TableState;
}

export function keysUnder(storage: BrowserStorage, prefix: string): string[] {
  return storage.keys().filter((key) => key.startsWith(`${prefix} `));
}
