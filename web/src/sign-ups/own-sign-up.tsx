import type { ReactElement } from 'react';
import type { PlayerDto } from '../api/schema';
import { useClub } from '../club/club-frame';
import { chooseMe } from '../storage/this-is-me';
import { Opener } from '../ui/dialog';
import { Action } from '../ui/forms/form';
import { GuestOpener } from './guest-opener';
import { guestsGoingWith, standingOf } from './sign-up-words';
import type { SignUps } from './use-sign-ups';

const HAS_LEFT = 'You are marked as having left. Ask the secretary to sign you up.';

/** For a device that knows whose it is: one tap either way. */
export function OwnSignUp({ signUps, me }: { signUps: SignUps; me: PlayerDto }): ReactElement {
  const { id: clubId, mayCheckIn } = useClub();
  const { list, isFull, dropped } = signUps;
  const own = list.find(({ playerId }) => playerId === me.id);
  const guests = own && guestsGoingWith(own, list);
  const mustWait = isFull && dropped?.playerId !== me.id;
  const offer = mustWait ? 'The night is full.' : 'Are you coming?';
  const hasLeft = me.left && !mayCheckIn;
  const forget = (): void => chooseMe(clubId, null);
  return (
    <div className={`card own-sign-up is-${own?.state ?? 'absent'}`}>
      <div className="actions">
        <span>{me.name}</span>
        {own ? (
          <Opener label="Not you?" look="quiet">
            {() => (
              <div className="whose-name">
                <p>
                  {me.name} is {standingOf(own)}
                  {guests && `, with ${guests}`}. Was that your slip?
                </p>
                <Action onClick={() => signUps.drop(own).then(forget)}>
                  Wrong name, take it off
                </Action>
                <button onClick={forget}>Leave them on the list</button>
              </div>
            )}
          </Opener>
        ) : (
          <button className="quiet" onClick={forget}>
            Not you?
          </button>
        )}
      </div>
      <p className="large" role="status">
        {own ? `You are ${standingOf(own)}.` : hasLeft ? HAS_LEFT : offer}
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
          !hasLeft && (
            <Action look="primary" onClick={() => signUps.signUp(me.id)}>
              {mustWait ? 'Join the waiting list' : "I'm coming"}
            </Action>
          )
        )}
      </div>
    </div>
  );
}
