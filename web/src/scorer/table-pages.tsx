import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { api, type ApiError } from '../api/client';
import { linkToken, storedToken } from '../api/credential';
import { Loaded, Loading, Trouble } from '../ui/states';
import { deviceStorage } from '../ui/storage';
import { useTitle } from '../ui/use-title';
import type { TableAddress } from './queue/table-server';
import { addressOfLink, rememberLink } from './queue/table-storage';
import { Scorer } from './scorer';
import { useTable } from './use-table';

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
  if (address.data) return <Table key={token} {...address.data} token={token} isLink />;
  return (
    <main className="narrow">
      <h1>Keeping score</h1>
      <Loaded from={address}>{() => null}</Loaded>
    </main>
  );
}

async function addressOf(token: string): Promise<TableAddress> {
  const remembered = addressOfLink(deviceStorage, token);
  if (remembered) return remembered;

  const { tournamentId, table } = await api
    .get('/sessions/current', {}, undefined, { token })
    .catch((error: ApiError) => {
      throw error.status === 401 ? new Error(LINK_ENDED) : error;
    });
  if (!tournamentId || !table) throw new Error("This is not a table's link.");
  rememberLink(deviceStorage, token, { tournamentId, table });
  return { tournamentId, table };
}

/** The same page, for a scorer who is signed in. */
export function OwnTable(address: TableAddress): ReactElement {
  return (
    <Table key={`${address.tournamentId} ${address.table}`} {...address} token={storedToken()} />
  );
}

interface TableProps extends TableAddress {
  token: string | null;
  isLink?: boolean;
}

function Table({ tournamentId, table, token, isLink = false }: TableProps): ReactElement {
  const [state, dispatch] = useTable({ tournamentId, table }, token);
  useTitle(`Table ${table}`);
  if (state.known) return <Scorer {...{ state, dispatch, isLink }} known={state.known} />;
  return (
    <main className="narrow">
      <h1>Table {table}</h1>
      {state.trouble ? <Trouble error={state.trouble} /> : <Loading />}
    </main>
  );
}
