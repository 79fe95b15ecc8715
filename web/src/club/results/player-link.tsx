import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import type { NamedPlayerDto } from '../../api/schema';
import { useClub } from '../club-frame';

export function PlayerLink({ playerId, name }: NamedPlayerDto): ReactElement {
  const { base, meId } = useClub();
  return (
    <Link
      href={`${base}/players/${playerId}`}
      className={playerId === meId ? 'player me' : 'player'}
    >
      {name}
    </Link>
  );
}

export function PlayerLinks({ players }: { players: NamedPlayerDto[] }): ReactNode {
  return players.map((player, index) => (
    <span key={player.playerId}>
      {index > 0 && ', '}
      <PlayerLink {...player} />
    </span>
  ));
}
