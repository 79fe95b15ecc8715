import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { api } from '../../api/client';
import { useList } from '../../api/reading';
import { useClub } from '../../club/club-frame';
import type { TournamentProps } from '../../tournament/tournament-props';
import { Action } from '../../ui/forms/form';

/** An away match has no door to keep. Once it is played, it is closed, with our cards or without. */
export function AwayNextStep({ tournament }: TournamentProps): ReactNode {
  const { today } = useClub();
  const { id, away, date, state, cancelled } = tournament;
  const key = { tournamentId: id };
  const { data: entries } = useList('/tournaments/{tournamentId}/entries', key);
  if (!away || !entries || state !== 'open' || cancelled || date > today) return null;

  async function close(): Promise<void> {
    await api.post('/tournaments/{tournamentId}/close', key, {});
    navigate(`/tournaments/${id}`);
  }
  return (
    <div className="notice" role="group" aria-label="What is next">
      <p>
        <strong>Away at {away.host}.</strong> It is among the club&apos;s results and honours once
        it is closed.
      </p>
      {entries.length === 0 ? (
        <div className="actions">
          <Action look="primary" onClick={close}>
            Close it, with no cards
          </Action>
          <span>Or tick below who played, to type in our cards.</span>
        </div>
      ) : (
        <p>
          When all who played are ticked,{' '}
          <Link href={`/tournaments/${id}/type`}>type in our cards</Link>. Then{' '}
          <Link href={`/tournaments/${id}/finish`}>close it under Finish</Link>.
        </p>
      )}
    </div>
  );
}
