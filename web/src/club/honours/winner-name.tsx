import type { ReactElement } from 'react';
import type { BoardWinnerDto } from '../../api/schema';
import { PlayerLink } from '../results/player-link';

/** A past winner who is linked to no player has no page. */
export function WinnerName({ playerId, name }: BoardWinnerDto): ReactElement {
  return playerId ? <PlayerLink playerId={playerId} name={name} /> : <bdi>{name}</bdi>;
}
