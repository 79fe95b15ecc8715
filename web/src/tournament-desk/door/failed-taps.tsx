import { groupBy } from 'es-toolkit';
import type { ReactElement } from 'react';
import { firstFew } from '../../taps/first-few';
import { LeaveWarning } from '../../ui/forms/leave-warning';
import { failedInWords } from './door-row';
import type { Person } from './people';
import type { CheckIns } from './use-check-ins';
import '../../taps/failed-taps.css';

interface FailedTapsProps {
  people: Person[];
  checkIns: CheckIns;
}

/** Stays at the foot of the screen, since the row itself may have been scrolled or searched away. */
export function FailedTaps({ people, checkIns }: FailedTapsProps): ReactElement | null {
  const failed = people.flatMap((person) => {
    const tap = checkIns.tapOn(person);
    return tap?.failure ? [{ name: person.name, tap }] : [];
  });
  if (failed.length === 0) return null;
  const alike = groupBy(failed, ({ tap }) => `${failedInWords(tap)} ${tap.failure}`);
  return (
    <div className="notice error failed-taps">
      <div role="alert">
        {Object.entries(alike).map(([key, each]) => (
          <p key={key}>
            <strong>
              {failedInWords(each[0]!.tap)}: {firstFew(each.map(({ name }) => name))}.
            </strong>{' '}
            {each[0]!.tap.failure}
          </p>
        ))}
      </div>
      <button type="button" onClick={() => failed.forEach(({ tap }) => checkIns.resend(tap))}>
        Try again
      </button>
      <LeaveWarning
        title="Leave the door list?"
        cost="Some taps have not reached the server. They wait here until you come back."
      />
    </div>
  );
}
