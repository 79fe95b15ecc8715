import { compact } from 'es-toolkit';
import type { ReactElement } from 'react';
import { PaidTick } from '../../cash/fees/paid-tick';
import type { Fees } from '../../cash/fees/use-fees';
import { DoorUndo } from './door-undo';
import { GuestTick } from './guest-tick';
import { failedInWords, type Tap } from './taps';
import type { CheckIns } from './use-check-ins';
import type { Row } from './use-steady-rows';

interface DoorRowProps {
  row: Row;
  checkIns: CheckIns;
  fees: Fees;
}

/**
 * The name only ever checks in. Undoing has a place of its own, which is empty until then, so that
 * neither a double tap nor a second helper's can take a check-in back.
 */
export function DoorRow({ row, checkIns, fees }: DoorRowProps): ReactElement {
  const { person, isGone } = row;
  const { name, isHere, playerId } = person;
  const tap = checkIns.tapOn(person);
  const state = stateOf(row, tap);
  return (
    <li className={`door-row ${state}`} data-may-ask={playerId === null || undefined}>
      <span className="door-target">
        <span className="door-mark" aria-hidden="true" />
        <span className="door-words">
          <button
            type="button"
            aria-label={isHere ? `${name} is here` : `Check in ${name}`}
            aria-describedby={`door-${row.id}`}
            aria-disabled={isHere || isGone}
            onClick={() => isGone || checkIns.checkIn(person)}
          >
            <bdi>{name}</bdi>
          </button>
          <small id={`door-${row.id}`}>{noteOn(row, tap)}</small>
        </span>
      </span>
      {playerId === null && !isGone && fees.sheet ? (
        <GuestTick guest={person} checkIns={checkIns} sheet={fees.sheet} />
      ) : (
        <PaidTick
          fees={fees}
          playerId={isGone ? null : playerId}
          onPaid={() => checkIns.checkIn(person)}
        />
      )}
      <DoorUndo person={isGone ? { ...person, isHere: false } : person} {...{ checkIns, fees }} />
    </li>
  );
}

function stateOf({ person, isGone }: Row, tap?: Tap): string {
  if (tap) return tap.failure ? 'failed' : 'sending';
  if (isGone) return 'gone';
  return person.isHere ? 'here' : 'absent';
}

function noteOn({ person, group, isGone }: Row, tap?: Tap): string {
  if (tap) return tap.failure ? failedInWords(tap) : 'Sending…';
  if (isGone) return 'no longer on the list';
  // A row stays under its heading when its sign-up changes.
  const isSignedUp = ['coming', 'waiting'].includes(group);
  const moved = {
    coming: 'has a place',
    waiting: 'on the waiting list',
    roster: isSignedUp && 'dropped out',
    others: isSignedUp && 'dropped out',
  };
  return compact([person.group !== group && moved[person.group], person.note]).join(', ');
}
