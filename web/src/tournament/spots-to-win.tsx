import type { ReactNode } from 'react';
import { useRead } from '../api/reading';
import type { TournamentProps } from './tournament-props';

/** So that players know of a spot prize before its game. */
export function SpotsToWin({ tournament }: TournamentProps): ReactNode {
  const { id: tournamentId, state, cancelled } = tournament;
  const isOn = state === 'open' && !cancelled;
  const list = useRead('/tournaments/{tournamentId}/prizes', { tournamentId }, isOn).data;
  const names = list?.prizes
    .filter(({ id, players }) => id && players.length === 0)
    .map(prizeName)
    .join(' · ');
  return isOn && names && <p className="notice">Spot prizes to win: {names}</p>;
}

export function prizeName({ name, game }: { name: string; game?: number }): string {
  return game ? `${name} (game ${game})` : name;
}
