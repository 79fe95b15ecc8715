import { useEffect, type ReactElement, type ReactNode } from 'react';
import type { SignUpDto } from '../api/schema';
import { useClub } from '../club/club-frame';
import { chooseMe } from '../storage/this-is-me';
import { Dialog } from '../ui/dialog';
import { Action, FormOpener } from '../ui/forms/form';
import { GuestOpener } from './guest-opener';
import { guestsGoingWith, nameOf, standingOf } from './sign-up-words';
import type { SignUps } from './use-sign-ups';

interface SignUpDialogProps {
  signUps: SignUps;
  signUp: SignUpDto;
  onClose: () => void;
  children?: ReactNode;
}

/** Confirms a tap on a name. Taking off one that was there before asks again, so no stray tap does it. */
export function SignUpDialog(props: SignUpDialogProps): ReactElement {
  const { signUps, signUp, onClose, children } = props;
  const { id: clubId, meId, mayCheckIn } = useClub();
  const { playerId, guestOf } = signUp;
  const name = nameOf(signUp);
  const guests = guestsGoingWith(signUp, signUps.list);
  const isAsked = playerId !== null && playerId !== meId && !mayCheckIn;
  const isJustTapped = playerId === signUps.tappedId;

  // Once the name is off the list, the dialog must not come back with it.
  useEffect(() => onClose, [onClose]);

  function remember(): void {
    chooseMe(clubId, playerId);
    onClose();
    scrollTo(0, 0);
  }
  return (
    <Dialog title={`${name} is ${standingOf(signUp)}`} onClose={onClose}>
      {guestOf && <p>As a guest of {guestOf.name}.</p>}
      {guests && <p>With {guests}.</p>}
      {isAsked && (
        <div className="whose-name">
          {!meId && (
            <button className="primary" onClick={remember}>
              This is me
            </button>
          )}
          {isJustTapped && (
            <>
              <button onClick={onClose}>I am signing up somebody else</button>
              <Action onClick={() => signUps.drop(signUp)}>Wrong name, take it off</Action>
            </>
          )}
        </div>
      )}
      {children}
      <div className="actions apart">
        {playerId && <GuestOpener signUps={signUps} hostId={playerId} />}
        <FormOpener
          label="Take off the list"
          title={`Take ${name} off the list?`}
          submit="Take them off"
          look="danger"
          onSubmit={() => signUps.drop(signUp)}
        >
          {guests && <p>Their guests come off too: {guests}.</p>}
        </FormOpener>
      </div>
    </Dialog>
  );
}
