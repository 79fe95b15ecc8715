import { useEffect, useState, useSyncExternalStore } from 'react';
import { api, type Options } from '../api/client';
import { forgetToken, storedToken } from '../api/credential';
import { hasStatus, signUpLinkEnded } from '../api/read';
import { queries, usable, useList, type Reading } from '../api/reading';
import type { SignUpDto, TournamentDto } from '../api/schema';
import { signUpTokenFor } from '../api/sign-up-links';
import { useClub } from '../club/club-frame';
import { guestsGoingWith } from './sign-up-words';

export const SIGN_UPS = '/tournaments/{tournamentId}/sign-ups';

/** A little less than the server allows. */
const UNDO_MS = 9 * 60_000;

interface Dropped extends SignUpDto {
  /** The names of those who went with them. */
  guests: string | null;
}

/** A night's list, and what this device can do with it. */
export interface SignUps {
  tournament: TournamentDto;
  reading: Reading<SignUpDto[]>;
  list: SignUpDto[];
  /** The next to sign up will wait. */
  isFull: boolean;
  hasEnded: boolean;
  mayChange: boolean;
  /** Whom this page has just taken off the list. */
  dropped: Dropped | null;
  /** The player whom this page signed up last, and so may have tapped by mistake. */
  tappedId: string | null;
  signUp: (playerId: string) => Promise<SignUpDto>;
  addGuest: (guestOf: string, name: string) => Promise<SignUpDto>;
  drop: (signUp: SignUpDto) => Promise<void>;
  undo: () => Promise<SignUpDto>;
  dismissUndo: () => void;
}

/** A link that has ended is forgotten in the course of a read. */
const afterEachRead = (listener: () => void): (() => void) =>
  queries.getQueryCache().subscribe(listener);

export function useSignUps(tournament: TournamentDto): SignUps {
  const { isMember, mayCheckIn, today } = useClub();
  const { id: tournamentId, capacity, state, cancelled, date, endsOn } = tournament;
  const key = { tournamentId };
  const hasOwnRight = isMember || mayCheckIn;
  // The page may have been opened by a view link, a helper's code or an outsider's account.
  const linkToken = (): string | null => (hasOwnRight ? null : signUpTokenFor(tournamentId));
  const chooseToken = (): string | null => linkToken() ?? storedToken();
  const hasLink = useSyncExternalStore(afterEachRead, () => linkToken() !== null);
  const reading = useList(SIGN_UPS, key, true, chooseToken);
  const list = usable(reading) ?? [];
  const hasEnded = state === 'closed' || cancelled || (!mayCheckIn && (endsOn ?? date) < today);

  const [tappedId, setTappedId] = useState<string | null>(null);
  const [dropped, setDropped] = useState<Dropped | null>(null);
  useEffect(() => {
    if (!dropped) return;
    const timer = setTimeout(() => setDropped(null), UNDO_MS);
    return () => clearTimeout(timer);
  }, [dropped]);

  async function write<Answer>(send: (options: Options) => Promise<Answer>): Promise<Answer> {
    const link = linkToken();
    try {
      return await send({ token: chooseToken() });
    } catch (error) {
      if (!link || !hasStatus(error, 401)) throw error;
      forgetToken(link);
      throw new Error(signUpLinkEnded().message, { cause: error });
    }
  }

  async function undo(): Promise<SignUpDto> {
    const which = { ...key, signUpId: dropped!.id };
    const restored = await write((options) =>
      api.post(`${SIGN_UPS}/{signUpId}/restore`, which, undefined, options),
    );
    setDropped(null);
    return restored;
  }

  return {
    tournament,
    reading,
    list,
    isFull: capacity !== null && list.length >= capacity,
    hasEnded,
    mayChange: !hasEnded && (hasOwnRight || hasLink),
    dropped: list.some(({ id }) => id === dropped?.id) ? null : dropped,
    tappedId,
    undo,
    dismissUndo: () => setDropped(null),
    async signUp(playerId) {
      setTappedId(playerId);
      // Tapping the name again is as good a way back as Undo, and must not cost the place.
      const restored = dropped?.playerId === playerId && (await undo().catch(unlessTooLate));
      const which = { ...key, playerId };
      return (
        restored || write((options) => api.put(`${SIGN_UPS}/{playerId}`, which, undefined, options))
      );
    },
    addGuest: (guestOf, name) =>
      write((options) => api.post(`${SIGN_UPS}/guests`, key, { guestOf, name }, options)),
    async drop(signUp) {
      const { id: signUpId, playerId } = signUp;
      await write((options) =>
        playerId
          ? api.delete(`${SIGN_UPS}/{playerId}`, { ...key, playerId }, undefined, options)
          : api.delete(`${SIGN_UPS}/guests/{signUpId}`, { ...key, signUpId }, undefined, options),
      );
      setDropped({ ...signUp, guests: guestsGoingWith(signUp, list) });
    },
  };
}

/** A phone's timers stand still while it sleeps, so Undo can outstay its time. */
function unlessTooLate(error: unknown): null {
  if (hasStatus(error, 409) && error.code === 'too-late') return null;
  throw error;
}
