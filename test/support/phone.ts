import { tableServer } from '../../web/src/scorer/sync/table-server';
import { tableStorage } from '../../web/src/scorer/sync/table-storage';
import { TableSync } from '../../web/src/scorer/sync/table-sync';
import { BrowserStorage } from '../../web/src/storage/browser-storage';

/** A browser's storage that holds `items`. */
export function storageOf(items = {}) {
  const methods = {
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => (items[key] = value),
    removeItem: (key) => delete items[key],
  };
  const area = new Proxy(items, { get: (_, name) => methods[name] });
  return new BrowserStorage(() => area);
}

/** The scorer's queue for table 1, as a page that has just been loaded runs it. */
export function openPhone(tournamentId, token, storage) {
  const address = { tournamentId, table: 1 };
  return new TableSync(1, tableServer(address, token), tableStorage(storage, address));
}
