import { groupBy } from 'es-toolkit';
import type { ReactElement } from 'react';
import { FormOpener } from '../ui/forms/form';
import { LeaveWarning } from '../ui/forms/leave-warning';
import { listOf } from '../ui/words';
import './failed-taps.css';

const MOST_NAMED = 2;

export interface FailedTap {
  /** Such as "Not checked in". */
  what: string;
  name: string;
  failure: string;
  resend: () => void;
  forget: () => void;
}

/** Stays at the foot of the screen, since the row itself may have been scrolled or searched away. */
export function FailedTaps({ taps }: { taps: FailedTap[] }): ReactElement | null {
  if (taps.length === 0) return null;
  const byFailure = groupBy(taps, ({ failure }) => failure);
  return (
    <div className="notice error failed-taps">
      <div role="alert" tabIndex={0}>
        {Object.entries(byFailure).map(([failure, alike]) => (
          <p key={failure}>
            <strong>{tapsInWords(alike)}</strong> {failure}
          </p>
        ))}
      </div>
      <div className="failed-taps-buttons">
        <button type="button" onClick={() => taps.forEach(({ resend }) => resend())}>
          Try again
        </button>
        <FormOpener
          label="Drop"
          title="Drop these taps"
          submit="Drop them"
          look="quiet"
          onSubmit={() => taps.forEach(({ forget }) => forget())}
        >
          <p>They will not be sent.</p>
          <p>{tapsInWords(taps, taps.length)}</p>
        </FormOpener>
      </div>
      <LeaveWarning
        title="Leave with taps not sent?"
        cost="Some taps have not reached the server. They wait here until you come back."
      />
    </div>
  );
}

/** A long list would cover the rows. Drop names them all. */
function tapsInWords(taps: FailedTap[], most = MOST_NAMED): string {
  const sentences = Object.entries(groupBy(taps, ({ what }) => what)).map(([what, alike]) => {
    const names = alike.map(({ name }) => name);
    return `${what}: ${names.length > most ? `${names.length} people` : listOf(names)}.`;
  });
  return sentences.join(' ');
}
