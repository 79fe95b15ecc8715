import { useEffect, useState } from 'react';

/** The game that a pad's QR code names, or that the scorer has chosen since. The address keeps it for a reload. */
export function useChosenGame(): [number | null, (game: number) => void] {
  const [game, choose] = useState(
    () => Number(new URLSearchParams(location.search).get('game')) || null,
  );
  useEffect(() => {
    if (!game) return;
    const note = (): void =>
      history.replaceState(history.state, '', `?game=${game}${location.hash}`);
    const { pathname } = location;
    const noteIfHere = (): void => void (location.pathname === pathname && note());
    note();
    // Back from a dialog lands on an earlier entry, which may name an earlier game.
    addEventListener('popstate', noteIfHere);
    return () => removeEventListener('popstate', noteIfHere);
  }, [game]);
  return [game, choose];
}
