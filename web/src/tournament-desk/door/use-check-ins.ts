import { useEffect } from 'react';
import type { Person } from './people';
import type { AskWho } from './same-person';
import type { Wish } from './send-wish';
import { forgetTap, retryTaps, sendTap, useTaps, type Tap, type TapOn } from './taps';

const RETRY_MS = 4000;

export interface CheckIns {
  tapOn: TapOn;
  checkIn: (person: Person) => void;
  undo: (person: Person) => void;
  resend: (tap: Tap) => void;
}

interface Door {
  tournamentId: string;
  nextGame: number;
  people: Person[];
  askWho: AskWho;
}

export function useCheckIns({ tournamentId, nextGame, people, askWho }: Door): CheckIns {
  const tapOn = useTaps(tournamentId);
  const send = ({ key }: Pick<Person, 'key'>, wish: Wish): void =>
    void sendTap({ tournamentId, key, wish }, nextGame);

  useEffect(() => {
    const timer = setInterval(() => retryTaps(tournamentId, nextGame), RETRY_MS);
    return () => clearInterval(timer);
  }, [tournamentId, nextGame]);

  // Only the answer was lost, or another helper has done the same.
  useEffect(() => {
    for (const person of people) {
      const tap = tapOn(person);
      if (tap && !tap.isSending && person.isHere === (tap.wish.kind !== 'undo')) forgetTap(tap);
    }
  });

  async function checkInGuest(guest: Person): Promise<void> {
    const known = people.filter(({ playerId }) => playerId !== null);
    const answer = await askWho({ name: guest.name }, known);
    if (!answer) return;
    const { same, other } = answer;
    const who = same ? { playerId: same.playerId! } : { name: other };
    send(guest, { kind: 'guest', guest: { signUpId: guest.key, ...who } });
  }

  function checkIn(person: Person): void {
    const tap = tapOn(person);
    if (person.isHere || tap?.isSending) return;
    if (tap?.retriesItself) send(tap, tap.wish);
    else if (person.playerId === null) void checkInGuest(person);
    else send(person, { kind: 'player', playerId: person.playerId });
  }

  return {
    tapOn,
    checkIn,
    undo: (person) => send(person, { kind: 'undo', playerId: person.playerId! }),
    resend: (tap) => send(tap, tap.wish),
  };
}
