import { useQuery } from '@tanstack/react-query';
import { useEffect, useMemo, useSyncExternalStore, type ReactElement } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { api, type ApiError } from '../api/client';
import { linkToken, storedToken } from '../api/credential';
import { Loaded, Loading, Trouble } from '../ui/states';
import { useTitle } from '../ui/use-title';
import { Scorer } from './scorer';
import type { TableAddress } from './send-deed';
import { TableStore } from './table-store';

const LINK_ENDED = 'This link has ended. Ask the secretary for a new one.';

/** What a table's QR code opens. */
export function LinkedTable(): ReactElement {
  const token = useLocationProperty(linkToken);
  useTitle('Keeping score');
  const address = useQuery({
    queryKey: ['table', token],
    queryFn: () => addressOf(token),
    staleTime: Infinity,
  });
  if (address.data) return <Table key={token} {...address.data} token={token} />;
  return (
    <main className="narrow">
      <h1>Keeping score</h1>
      <Loaded from={address}>{() => null}</Loaded>
    </main>
  );
}

/** Remembered, so that an ended link can still show what it has not sent. */
async function addressOf(token: string): Promise<TableAddress> {
  const key = `balut-link ${token}`;
  const remembered = localStorage.getItem(key);
  if (remembered) return JSON.parse(remembered) as TableAddress;

  const { tournamentId, table } = await api
    .get('/sessions/current', {}, undefined, { token })
    .catch((error: ApiError) => {
      throw error.status === 401 ? new Error(LINK_ENDED) : error;
    });
  if (!tournamentId || !table) throw new Error("This is not a table's link.");
  localStorage.setItem(key, JSON.stringify({ tournamentId, table }));
  return { tournamentId, table };
}

/** The same page, for a scorer who is signed in. */
export function OwnTable(address: TableAddress): ReactElement {
  return (
    <Table key={`${address.tournamentId} ${address.table}`} {...address} token={storedToken()} />
  );
}

function Table({
  tournamentId,
  table,
  token,
}: TableAddress & { token: string | null }): ReactElement {
  const store = useMemo(
    () => new TableStore({ tournamentId, table }, token),
    [tournamentId, table, token],
  );
  useEffect(() => store.open(), [store]);
  useTitle(`Table ${table}`);
  const view = useSyncExternalStore(store.subscribe, store.current);
  if (view.known) return <Scorer store={store} view={view} known={view.known} />;
  return (
    <main className="narrow">
      <h1>Table {table}</h1>
      {view.trouble ? <Trouble error={view.trouble} /> : <Loading />}
    </main>
  );
}
