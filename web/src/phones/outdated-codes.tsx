import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useRead } from '../api/reading';
import { useClub } from '../club/club-frame';
import { dayInWords, numbered } from '../ui/words';
import { useRereading } from './use-rereading';

const REREAD_MS = 10_000;

/** Says which pads hold an address that the server no longer has: of one tournament, or of all. */
export function OutdatedCodes({ tournamentId: only }: { tournamentId?: string }): ReactNode {
  const { slug } = useClub();
  const { data: server } = useRead('/server', {});
  const check = useRead('/clubs/{slug}/phone-check', { slug });
  useRereading(check, server?.lan ? REREAD_MS : null);
  const nights = check.data?.outdated.filter(({ tournamentId }) => !only || tournamentId === only);
  // Printing again would not help while no phone can reach the server at all.
  if (!nights?.length || !server || server.reach === 'computer') return null;
  return (
    <div className="notice error" role="alert">
      <p>
        The server&apos;s address has changed, so QR codes from before lead nowhere. Print these
        pads again:
      </p>
      <ul>
        {nights.map(({ tournamentId, name, date, tables }) => (
          <li key={tournamentId}>
            <Link href={`/tournaments/${tournamentId}/draw`}>{name}</Link>,{' '}
            {dayInWords(date, 'short')}: {numbered('table', tables)}
          </li>
        ))}
      </ul>
      {server.lan && server.reach === 'room' && (
        <p>
          A phone that is scoring must keep its page open. There, tap the button at the top, and
          type the new address: <b>{new URL(server.url).host}</b>. Its unsent turns come along.
        </p>
      )}
    </div>
  );
}
