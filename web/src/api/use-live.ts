import { useEffect, useState } from 'react';
import { watchTournament } from './events';
import { queries } from './reading';

const REREAD_EVERY_MS = 700;
const CHANGED_BY_A_TURN = /\/(progress|pads)$/;

/** Keeps what is shown of a tournament up to date. Says whether the line to the server is up. */
export function useLive(tournamentId: string): boolean {
  const [isUp, setUp] = useState(true);
  useEffect(() => {
    let stale: 'nothing' | 'pads' | 'all' = 'nothing';
    const timer = setInterval(() => {
      if (stale === 'nothing' || queries.isFetching({ type: 'active' }) > 0) return;
      const isAll = stale === 'all';
      stale = 'nothing';
      void queries.invalidateQueries({
        predicate: ({ queryKey }) => isAll || CHANGED_BY_A_TURN.test(String(queryKey[0])),
      });
    }, REREAD_EVERY_MS);
    const stop = watchTournament({
      tournamentId,
      hear({ action, standings }) {
        stale = stale === 'all' || standings || !action.startsWith('pad.') ? 'all' : 'pads';
      },
      onLine(up) {
        setUp(up);
        if (up) stale = 'all';
      },
    });
    return () => {
      clearInterval(timer);
      stop();
    };
  }, [tournamentId]);
  return isUp;
}
