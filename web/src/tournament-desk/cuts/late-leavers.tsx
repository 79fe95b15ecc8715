import type { ReactNode } from 'react';
import { theStage } from '../../../../src/domain/ranking/stage-names';
import { useRead } from '../../api/reading';
import type { ProgressDto } from '../../api/schema';
import type { TournamentProps } from '../../tournament/tournament-props';
import { namesOf } from '../../ui/words';
import { GoneHome } from './gone-home';

/** One table of a stage can begin before another finds that it is a player short. */
export function LateLeavers({
  tournament,
  progress,
}: TournamentProps & { progress: ProgressDto }): ReactNode {
  const key = { tournamentId: tournament.id };
  const stage = (progress.cut?.stage ?? tournament.cuts.length + 1) - 1;
  const cut = tournament.cuts[stage - 1];
  const opening = cut && progress.games[cut.afterGame];
  const waiting = (opening?.tables ?? [])
    .filter(({ hasBegun }) => !hasBegun)
    .flatMap(({ playerIds }) => playerIds);
  const { data: results } = useRead(
    '/tournaments/{tournamentId}/standings',
    key,
    waiting.length > 0,
  );
  if (waiting.length === 0 || results?.cutsBy !== 'players') return null;
  const nameOf = namesOf(progress.players);
  return (
    <details>
      <summary>Is a table in {theStage(tournament, stage)} a player short?</summary>
      <p className="muted">The next in the standings takes the seat.</p>
      <ul className="qualifiers">
        {waiting.map((playerId) => (
          <li key={playerId}>
            <span>{nameOf(playerId)}</span>
            <GoneHome {...key} name={nameOf(playerId)} playerIds={[playerId]} />
          </li>
        ))}
      </ul>
    </details>
  );
}
