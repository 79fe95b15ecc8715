import { upperFirst } from 'es-toolkit';
import type { ReactNode } from 'react';
import { theStage } from '../../../../src/domain/ranking/stage-names';
import { stageOfGame } from '../../../../src/domain/ranking/stages';
import { useRead } from '../../api/reading';
import type { TournamentProps } from '../../tournament/tournament-props';

/** For a form that changes a pad before a cut: says what becomes of the stage after it. */
export function StageNotice({ tournament, game }: TournamentProps & { game: number }): ReactNode {
  const stage = stageOfGame(tournament.cuts, game);
  const cut = tournament.cuts[stage];
  const key = { tournamentId: tournament.id };
  const { data: progress } = useRead('/tournaments/{tournamentId}/progress', key, Boolean(cut));
  if (!cut || !progress) return null;
  const later = progress.games.slice(cut.afterGame);
  const next = theStage(tournament, stage + 1);
  if (later.some(({ hasBegun }) => hasBegun)) {
    return (
      <p className="notice">
        Play has gone on to {next}. Those who went on stay in, whatever changes here.
      </p>
    );
  }
  if (!later.some(({ drawn }) => drawn)) return null;
  return (
    <p className="notice">
      {upperFirst(next)} {next.endsWith('finals') ? 'are' : 'is'} drawn. If this changes who is
      through, put that right under Draw.
    </p>
  );
}
