import type { ReactElement } from 'react';
import type { PlayerDto } from '../api/schema';
import { useClub } from '../club/club-frame';
import { useOfferedNames } from '../club/use-offered-names';
import { Action } from '../ui/forms/form';
import { Empty } from '../ui/states';
import { placesInWords } from './sign-up-words';
import type { SignUps } from './use-sign-ups';

interface NameButtonsProps {
  signUps: SignUps;
  roster: PlayerDto[];
  onOpen: (signUpId: string) => void;
}

/** A name keeps its spot once it is signed up, so none slides under a finger as others sign. */
export function NameButtons({ signUps, roster, onOpen }: NameButtonsProps): ReactElement {
  const { mayCheckIn } = useClub();
  const { list, isFull, tournament } = signUps;
  const { box, offered, showAll } = useOfferedNames(roster);
  const byPlayer = new Map(list.map((signUp) => [signUp.playerId, signUp]));
  const places = placesInWords(list.length, tournament.capacity);

  async function signUp(playerId: string): Promise<void> {
    const { id } = await signUps.signUp(playerId);
    // The desk signs up many in a row.
    if (!mayCheckIn) onOpen(id);
  }
  return (
    <>
      {places && (
        <p className={isFull ? 'notice' : 'muted'}>
          {places}.{isFull && ' Tapping a name puts it on the waiting list.'}
        </p>
      )}
      {box}
      {offered.length === 0 && <Empty>No name fits. Ask the secretary to add yours.</Empty>}
      <div className="name-buttons sign-up-names">
        {offered.map(({ id, name, left }) => {
          const signed = byPlayer.get(id);
          if (left && !signed && !mayCheckIn) {
            return (
              <button key={id} disabled>
                {name} <small>left: ask the secretary</small>
              </button>
            );
          }
          return signed ? (
            <button key={id} className={`is-${signed.state}`} onClick={() => onOpen(signed.id)}>
              {name} <small>{signed.state}</small>
            </button>
          ) : (
            <Action key={id} onClick={() => signUp(id)}>
              {name}
            </Action>
          );
        })}
      </div>
      {showAll}
    </>
  );
}
