import { useEffect } from 'react';
import type { FailedTap } from '../../taps/failed-taps';
import { useRetries, type MadeTap } from '../../taps/unsent-taps';
import type { Person } from './people';
import type { AskWho } from './same-person';
import { sendFeeOf, sendWish, type Wish } from './send-wish';
import { doorTaps, failedInWords, useTaps, type TapOn } from './taps';

export interface CheckIns {
  tapOn: TapOn;
  /** `fee` is for a guest who has no player to tick yet. */
  checkIn: (person: Person, fee?: 'fee') => void;
  undo: (person: Person, withFee: boolean) => void;
  failedOn: (person: Person) => FailedTap[];
}

interface Door {
  tournamentId: string;
  nextGame: number;
  people: Person[];
  askWho: AskWho;
}

export function useCheckIns({ tournamentId, nextGame, people, askWho }: Door): CheckIns {
  const tapOn = useTaps(tournamentId);
  const deliver = (made: MadeTap<Wish>): Promise<void> => sendWish(made, nextGame);
  const send = ({ key }: Pick<Person, 'key'>, wish: Wish): void =>
    void doorTaps.send({ tournamentId, key, wish }, deliver);
  useRetries(doorTaps, tournamentId, deliver);

  // Only the answer was lost, or another helper has done the same.
  useEffect(() => {
    for (const person of people) {
      const tap = tapOn(person);
      if (!tap || tap.isSending || person.isHere === (tap.wish.kind === 'undo')) continue;
      doorTaps.forget(tap);
      if (person.isHere) sendFeeOf(tap, person.key);
    }
  });

  async function checkInGuest(guest: Person, fee?: 'fee'): Promise<void> {
    const known = people.filter(({ playerId }) => playerId !== null);
    const answer = await askWho({ name: guest.name }, known);
    if (!answer) return;
    const { same, other } = answer;
    const who = same ? { playerId: same.playerId! } : { name: other };
    send(guest, { kind: 'guest', guest: { signUpId: guest.key, ...who }, fee });
  }

  function checkIn(person: Person, ticked?: 'fee'): void {
    const tap = tapOn(person);
    const fee = ticked ?? tap?.wish.fee ?? undefined;
    if (person.isHere || tap?.isSending) return;
    // A guest is not asked about again for want of wifi.
    if (tap?.retriesUntil) send(tap, { ...tap.wish, fee });
    else if (person.playerId === null) void checkInGuest(person, fee);
    else send(person, { kind: 'player', playerId: person.playerId });
  }

  function failedOn(person: Person): FailedTap[] {
    const tap = tapOn(person);
    if (!tap?.failure) return [];
    const resend = (): void => send(tap, tap.wish);
    const forget = (): void => doorTaps.forget(tap);
    return [{ what: failedInWords(tap), name: person.name, failure: tap.failure, resend, forget }];
  }

  return {
    tapOn,
    checkIn,
    undo: (person, withFee) =>
      send(person, { kind: 'undo', playerId: person.playerId!, fee: withFee ? null : undefined }),
    failedOn,
  };
}
