import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { api, type ApiError } from '../api/client';
import { linkToken, sessionToken, storedToken } from '../api/credential';
import { helperCode, isForThisPage } from '../api/helper-code';
import { rightsOf } from '../api/roles';
import type { ClubDto } from '../api/schema';
import { deviceStorage } from '../storage/browser-storage';
import { Loaded, Loading, SignInLink, ErrorNotice } from '../ui/states';
import { useTitle } from '../ui/use-title';
import { Scorer } from './scorer';
import { addressOfLink, rememberLink } from './sync/table-links';
import type { TableAddress } from './sync/table-server';
import { useTable } from './sync/use-table';
import type { WayIn } from './way-in';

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
  if (address.data) return <Table key={token} {...address.data} token={token} wayIn="link" />;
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

/** A helper's code that has ended stays in use, so that their turns wait, and are not refused. */
function ownWayIn(): { token: string | null; wayIn: WayIn } {
  const code = helperCode();
  if (isForThisPage(code) && !(code.hasEnded && sessionToken()))
    return { token: code.token, wayIn: 'helper' };
  return { token: storedToken(), wayIn: 'account' };
}

/** The same page, for a helper or a scorer who is signed in. */
export function OwnTable(address: TableAddress): ReactElement {
  const { tournamentId, table } = address;
  const [{ token, wayIn }] = useState(ownWayIn);
  // With no network the role is not known, and scoring goes on.
  const { data: role } = useQuery({
    queryKey: ['role', tournamentId, token],
    queryFn: () => roleAt(tournamentId, token),
  });
  return <Table key={`${tournamentId} ${table}`} {...address} {...{ token, wayIn, role }} />;
}

async function roleAt(tournamentId: string, token: string | null): Promise<ClubDto['role']> {
  const tournament = await api.get('/tournaments/{tournamentId}', { tournamentId }, undefined, {
    token,
  });
  return (await api.get('/clubs/{slug}', { slug: tournament.club }, undefined, { token })).role;
}

interface TableProps extends TableAddress {
  token: string | null;
  wayIn: WayIn;
  role?: ClubDto['role'];
}

function Table(props: TableProps): ReactElement {
  const { tournamentId, table, token, wayIn, role } = props;
  const [state, dispatch] = useTable({ tournamentId, table }, token);
  useTitle(`Table ${table}${state.lastError && state.pending.length > 0 ? ', not all sent' : ''}`);
  const isOnlooker = role && role !== 'table-link' && !rightsOf(role).mayScore;
  if (isOnlooker && state.pending.length === 0) {
    return (
      <main className="narrow">
        <h1>Table {table}</h1>
        <p className="notice">
          This page is for the club&apos;s scorers and secretaries. To keep score at this table,
          scan the QR code on its pad.
        </p>
        <div className="actions">
          <Link className="button" href={`/tournaments/${tournamentId}/pads`}>
            See the pads
          </Link>
          {role !== 'member' && <SignInLink />}
        </div>
      </main>
    );
  }
  if (state.known) return <Scorer {...{ state, dispatch, wayIn }} known={state.known} />;
  return (
    <main className="narrow">
      <h1>Table {table}</h1>
      {state.lastError ? <ErrorNotice error={state.lastError} /> : <Loading />}
    </main>
  );
}
