import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { watchTournament } from '../../api/events';
import { deviceStorage } from '../../storage/browser-storage';
import type { TableEvent } from '../queue/transitions';
import { tableServer, type TableAddress } from './table-server';
import { tableStorage } from './table-storage';
import { TableSync, type TableSyncState } from './table-sync';

const RETRY_MS = 2000;

export type Dispatch = (event: TableEvent) => void;

/** A table's state on this phone, kept in touch with the server and with other tabs. */
export function useTable(
  { tournamentId, table }: TableAddress,
  token: string | null,
): [TableSyncState, Dispatch] {
  const sync = useMemo(() => {
    const address = { tournamentId, table };
    return new TableSync(table, tableServer(address, token), tableStorage(deviceStorage, address));
  }, [tournamentId, table, token]);

  useEffect(() => {
    const reload = (): void => sync.reload();
    addEventListener('storage', reload);
    const timer = setInterval(() => void sync.work(), RETRY_MS);
    const stopWatching = watchTournament({
      tournamentId,
      token,
      onEvent(event) {
        sync.noteEvent(event);
        void sync.work();
      },
      onConnection(isConnected) {
        // A tab that is hidden is not connected, and reads again when it is back.
        if (document.hidden) return;
        if (isConnected) sync.dispatch({ type: 'retried' });
        sync.outdate('all');
        void sync.work();
      },
    });
    void sync.work();
    return () => {
      removeEventListener('storage', reload);
      clearInterval(timer);
      stopWatching();
    };
  }, [sync, tournamentId, token]);

  function dispatch(event: TableEvent): void {
    sync.dispatch(event);
    void sync.work();
  }
  return [useSyncExternalStore(sync.subscribe, sync.current), dispatch];
}
