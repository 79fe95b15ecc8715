import { useEffect, useState } from 'react';
import { forgetEarlyReads } from './early-reads';
import { watchTournament } from './events';
import { published } from './published';
import { queries } from './reading';
import type { EventDto } from './schema';

const REREAD_EVERY_MS = 700;

/** The reads that each kind of change can outdate. A whole room makes them, so none is made needlessly. */
const OUTDATED_BY = {
  turn: /\/(progress|pads|revisions)$/,
  result: /\/(progress|pads|revisions|standings|prizes|throw-offs|cash)$/,
  cash: /\/cash$/,
  signUp: /\/sign-ups/,
  other: /^\/tournaments\/|\/players$/,
  gap: /./,
  // These say why, or go on with another credential.
  refusal: /^\/(tournaments|clubs)\/[^/]+$/,
};

function outdatedBy({ action, standings }: EventDto): RegExp {
  if (action === 'resync') return OUTDATED_BY.gap;
  if (action.startsWith('cash.')) return OUTDATED_BY.cash;
  if (action.startsWith('sign-up.')) return OUTDATED_BY.signUp;
  if (!action.startsWith('pad.')) return OUTDATED_BY.other;
  return standings ? OUTDATED_BY.result : OUTDATED_BY.turn;
}

/** Keeps what is shown of a tournament up to date. Says whether it is connected. */
export function useLive(tournamentId: string): boolean {
  const [isConnected, setConnected] = useState(true);
  useEffect(() => {
    if (published) return;
    const stale = new Set<RegExp>();
    const timer = setInterval(() => {
      if (stale.size === 0 || queries.isFetching({ type: 'active' }) > 0) return;
      const patterns = [...stale];
      stale.clear();
      forgetEarlyReads();
      void queries.invalidateQueries({
        predicate: ({ queryKey }) => patterns.some((pattern) => pattern.test(String(queryKey[0]))),
      });
    }, REREAD_EVERY_MS);
    const stop = watchTournament({
      tournamentId,
      onEvent: (event) => stale.add(outdatedBy(event)),
      onRefusal: () => stale.add(OUTDATED_BY.refusal),
      onConnection(connected) {
        setConnected(connected);
        if (connected) stale.add(OUTDATED_BY.gap);
      },
    });
    return () => {
      clearInterval(timer);
      stop();
    };
  }, [tournamentId]);
  return isConnected;
}
