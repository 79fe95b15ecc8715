import type { ReactElement } from 'react';
import { stagesOf } from '../../../../src/domain/ranking/stages';
import { useList, useRead } from '../../api/reading';
import type { TournamentProps } from '../../tournament/tournament-props';
import { namesOf } from '../../ui/words';

interface NoticeProps extends TournamentProps {
  /** Those whose figures change. */
  games: number[];
  /** Those on the pad. */
  playerIds: string[];
}

/** For a form that changes a finished pad: says which throw-offs depend on it, if any do. */
export function ThrowOffNotice({ tournament, games, playerIds }: NoticeProps): ReactElement | null {
  const key = { tournamentId: tournament.id };
  const { data: throwOffs = [] } = useList('/tournaments/{tournamentId}/throw-offs', key);
  const { data: results } = useRead(
    '/tournaments/{tournamentId}/standings',
    key,
    throwOffs.length > 0,
  );
  if (!results) return null;

  const nameOf = namesOf(results.standings);
  const onPad = results.standings.filter(({ playerId }) => playerIds.includes(playerId));
  const madeOfThese = throwOffs.filter(({ stage = 0 }) => {
    const counted = stagesOf(tournament)[stage];
    return games.some((game) => counted && game >= counted.countsFrom && game <= counted.toGame);
  });
  const hanging = madeOfThese.filter((throwOff) =>
    onPad.some(({ playerId, team }) =>
      throwOff.playerIds
        ? throwOff.playerIds.includes(playerId)
        : team && throwOff.teams?.includes(team),
    ),
  );
  if (hanging.length === 0) return null;
  return (
    <p className="notice">
      {hanging.map((throwOff) => {
        const names = throwOff.playerIds?.map(nameOf) ?? throwOff.teams ?? [];
        return `A throw-off hangs on this pad: ${names.join(', then ')}. `;
      })}
      If their totals change it is set aside, and it holds again once they are back on the same
      totals.
    </p>
  );
}
