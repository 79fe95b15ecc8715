import type { ReactElement, ReactNode } from 'react';
import { theStage } from '../../../../src/domain/ranking/stage-names';
import { formatInWords } from '../../../../src/domain/ranking/stage-words';
import { useRead } from '../../api/reading';
import type { CutLineDto, TournamentDto } from '../../api/schema';
import type { TournamentProps } from '../tournament-props';

export function CupFormat({ tournament }: TournamentProps): ReactElement {
  return <p>{formatInWords(tournament, tournament.cutsBy)}</p>;
}

/** Tells one who is looking for their seat whether they are through. */
export function CupFate({
  tournament,
  playerId,
}: TournamentProps & { playerId: string }): ReactNode {
  const key = { tournamentId: tournament.id };
  const { data: results } = useRead('/tournaments/{tournamentId}/standings', key);
  const own = results?.standings.find((row) => row.playerId === playerId);
  if (!results || !own || tournament.state === 'closed') return null;
  if (results.awayResult) return null;
  const isByTeams = results.cutsBy === 'teams';
  const contender = isByTeams ? own.team : playerId;
  if (!contender) {
    return (
      <p className="notice" role="status">
        Only teams go on, and you are in none. To join one, tell the secretary.
      </p>
    );
  }
  const { lines } = results;
  const missed = lines.findIndex(({ through }) => !through.includes(contender));
  const stage = missed < 0 ? lines.length - 1 : missed;
  return (
    <p className="notice" role="status">
      {fateInWords(
        tournament,
        stage,
        lines[stage]!,
        contender,
        isByTeams ? 'your team is' : 'you are',
      )}
    </p>
  );
}

function fateInWords(
  tournament: TournamentDto,
  stage: number,
  { state, through, qualified, tied, goneHome }: CutLineDto,
  contender: string,
  youAre: string,
): string {
  const next = theStage(tournament, stage + 1);
  if (goneHome.includes(contender))
    return `At the desk, ${youAre} marked as gone home. To play in ${next}, tell the secretary.`;
  if (state === 'drawn' && qualified.includes(contender) && !through.includes(contender))
    return `As it stands, ${youAre} above the line, with no seat in ${next}. Ask the secretary.`;
  if (state !== 'open') {
    return through.includes(contender)
      ? `Well played: ${youAre} through to ${next}.`
      : `Thank you for playing: ${youAre} out after ${theStage(tournament, stage)}, with no seat in ${next}.`;
  }
  if (tied.includes(contender))
    return `As it stands, ${youAre} level at the line for ${next}. A throw-off would settle it.`;
  const side = through.includes(contender) ? 'above' : 'below';
  return `As it stands, ${youAre} ${side} the line for ${next}. Its seats appear here once it is drawn.`;
}
