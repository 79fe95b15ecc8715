import type { ReactElement } from 'react';
import type { PlayerDto } from '../api/schema';
import { useClub } from '../club/club-frame';
import { chooseMe } from '../storage/this-is-me';
import { Action } from '../ui/forms/form';
import { GuestOpener } from './guest-opener';
import { guestsGoingWith, standingOf } from './sign-up-words';
import type { SignUps } from './use-sign-ups';

/** For a device that knows whose it is: one tap either way. */
export function OwnSignUp({ signUps, me }: { signUps: SignUps; me: PlayerDto }): ReactElement {
  const { id: clubId } = useClub();
  const { list, isFull, dropped } = signUps;
  const own = list.find(({ playerId }) => playerId === me.id);
  const guests = own && guestsGoingWith(own, list);
  const mustWait = isFull && dropped?.playerId !== me.id;
  const offer = mustWait ? 'The night is full.' : 'Are you coming?';
  return (
    <div className={`card own-sign-up is-${own?.state ?? 'absent'}`}>
      <div className="actions">
        <span>{me.name}</span>
        <button className="quiet" onClick={() => chooseMe(clubId, null)}>
          Not you?
        </button>
      </div>
      <p className="large" role="status">
        {own ? `You are ${standingOf(own)}.` : offer}
      </p>
      {own?.waitingPlace && <p>You move up as places come free. Look here again to see.</p>}
      {guests && <p>You bring {guests}.</p>}
      <div className="actions">
        {own ? (
          <>
            <GuestOpener signUps={signUps} hostId={me.id} />
            <Action onClick={() => signUps.drop(own)}>I can&apos;t come after all</Action>
          </>
        ) : (
          <Action look="primary" onClick={() => signUps.signUp(me.id)}>
            {mustWait ? 'Join the waiting list' : "I'm coming"}
          </Action>
        )}
      </div>
    </div>
  );
}
