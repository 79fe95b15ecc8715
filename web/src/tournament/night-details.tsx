import type { ReactNode } from 'react';
import { useClub } from '../club/club-frame';
import { dayInWords } from '../ui/words';
import { CupFormat } from './cup/on-demand';
import type { TournamentProps } from './tournament-props';
import './night-details.css';

/** What to know before coming: that it is cancelled or moved, and its notes. */
export function NightDetails({ tournament }: TournamentProps): ReactNode {
  const { today } = useClub();
  const { state, cancelled, date, movedFrom, notes } = tournament;
  if (state === 'closed') return null;
  return (
    <>
      {cancelled && <p className="notice error">This night is cancelled.</p>}
      {movedFrom && !cancelled && date >= today && (
        <p className="notice">Moved from {dayInWords(movedFrom)}.</p>
      )}
      {tournament.cuts.length > 0 && !cancelled && <CupFormat tournament={tournament} />}
      {notes && <p className="night-notes">{notes}</p>}
    </>
  );
}
