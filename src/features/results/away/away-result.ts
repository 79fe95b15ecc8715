import { isWin, placingInWords, type Placing } from '../../../domain/ranking/away';
import { nameKey } from '../../players/name-keys';
import type { PlayedTournament } from '../../tournaments/play/results';
import type { AwayResultDto } from './away-result.dto';

/** Undefined for a tournament of the club's own. */
export function awayResultOf({
  tournament: { away },
  placed = [],
}: PlayedTournament): AwayResultDto | undefined {
  if (!away) return undefined;
  const placings = away.placings.map((placing) => {
    const player = placed.find(({ id }) => id === placing.playerId);
    return { ...placing, name: player?.name ?? placing.team };
  });
  const words = placings.map(placingInWords).join('; ') || 'Our placing is not recorded';
  return { host: away.host, placings, won: placings.some(isWin), words };
}

/** Whether a placing is that of the player's team, or of the whole club. */
export function isSharedBy(placing: Placing, { team }: { team: string | null }): boolean {
  if (placing.playerId !== null) return false;
  return placing.team === null || nameKey(placing.team) === nameKey(team ?? '');
}
