import { useState, type ReactNode } from 'react';
import { deviceStorage } from '../../storage/browser-storage';
import { listOf } from '../../ui/words';
import { nameOf } from '../sign-up-words';
import type { SignUps } from '../use-sign-ups';

/** Names those who have got a place while waiting, until this device hears that they know. */
export function MovedUp({ signUps: { list, tournament } }: { signUps: SignUps }): ReactNode {
  const storageKey = `balut-told-moved-up ${tournament.id}`;
  const [toldIds, setToldIds] = useState(() => deviceStorage.getJson<string[]>(storageKey) ?? []);
  const movedUp = list.filter((row) => row.movedUp);
  const untold = movedUp.filter(({ id }) => !toldIds.includes(id));
  if (untold.length === 0) return null;

  function markTold(): void {
    const ids = movedUp.map(({ id }) => id);
    deviceStorage.set(storageKey, JSON.stringify(ids));
    setToldIds(ids);
  }
  const names = untold.map((row) =>
    row.guestOf ? `${nameOf(row)} (guest of ${row.guestOf.name})` : nameOf(row),
  );
  return (
    <div className="notice" role="status">
      <p>Moved up from the waiting list: {listOf(names)}. No message goes to them, so tell them.</p>
      <button type="button" onClick={markTold}>
        I have told them
      </button>
    </div>
  );
}
