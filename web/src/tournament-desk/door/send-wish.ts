import { api, type Options } from '../../api/client';
import { hasStatus } from '../../api/read';
import { listQuery, queries } from '../../api/reading';
import type { EntryDto, GuestEntryDto, SignUpDto } from '../../api/schema';
import { sendFee } from '../../cash/fees/fee-taps';
import type { MadeTap } from '../../taps/unsent-taps';

const ENTRIES = '/tournaments/{tournamentId}/entries';
const SIGN_UPS = '/tournaments/{tournamentId}/sign-ups';
const TIMEOUT_MS = 8000;

type Request =
  | { kind: 'player'; playerId: string }
  | { kind: 'guest'; guest: Omit<GuestEntryDto, 'nextGame'> }
  | { kind: 'undo'; playerId: string };

/**
 * What a tap asks of the server. Each can be sent twice to no further effect. `fee` is sent once the
 * rest is done: a guest's tick, which needs their player, or null to take a tick back.
 */
export type Wish = Request & { fee?: 'fee' | null };

export function sendFeeOf({ tournamentId, wish: { fee } }: MadeTap<Wish>, playerId: string): void {
  if (fee !== undefined) sendFee({ tournamentId, key: playerId, wish: fee });
}

/** The lists take in the answer at once, since reading them again may take long, or fail. */
export async function sendWish(made: MadeTap<Wish>, nextGame: number): Promise<void> {
  const { tournamentId, wish } = made;
  const key = { tournamentId };
  const options: Options = { signal: AbortSignal.timeout(TIMEOUT_MS) };
  if (wish.kind === 'undo') {
    await api
      .delete(`${ENTRIES}/{playerId}`, { ...key, playerId: wish.playerId }, undefined, options)
      .catch(passIfGone);
    sendFeeOf(made, wish.playerId);
    noteEntry(tournamentId, wish.playerId, []);
    // A guest who was taken for them is a guest again.
    void queries.invalidateQueries({ queryKey: listQuery(SIGN_UPS, key).queryKey });
  } else if (wish.kind === 'player') {
    const entries = [{ playerId: wish.playerId, nextGame }];
    const { items } = await api.post(ENTRIES, key, { entries }, options);
    noteEntry(tournamentId, wish.playerId, items);
  } else {
    const entry = await api.post(`${ENTRIES}/guest`, key, { ...wish.guest, nextGame }, options);
    sendFeeOf(made, entry.playerId);
    noteEntry(tournamentId, entry.playerId, [entry]);
    noteGuest(tournamentId, wish.guest.signUpId, entry.playerId);
  }
}

/** Another helper was quicker. */
function passIfGone(error: unknown): void {
  if (!hasStatus(error, 404)) throw error;
}

function noteEntry(tournamentId: string, playerId: string, now: EntryDto[]): void {
  const { queryKey } = listQuery(ENTRIES, { tournamentId });
  queries.setQueryData<EntryDto[]>(
    queryKey,
    (known) => known && [...known.filter((entry) => entry.playerId !== playerId), ...now],
  );
  // This also drops a read that began before the write.
  void queries.invalidateQueries({ queryKey });
}

function noteGuest(tournamentId: string, signUpId: string, playerId: string): void {
  const { queryKey } = listQuery(SIGN_UPS, { tournamentId });
  queries.setQueryData<SignUpDto[]>(queryKey, (known) =>
    known?.map((signUp) => (signUp.id === signUpId ? { ...signUp, playerId } : signUp)),
  );
  void queries.invalidateQueries();
}
