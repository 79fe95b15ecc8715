import { range } from 'es-toolkit';
import type { ReactNode } from 'react';
import { stageName, theStage } from '../../../src/domain/ranking/stage-names';
import { stageOfGame } from '../../../src/domain/ranking/stages';
import type { Known } from './queue/table-state';

/** Where a game stands among the cuts, above its pad. */
export function StageNotes({ known, game }: { known: Known; game: number }): ReactNode {
  const { tournament, night } = known;
  const { cuts } = tournament;
  const stage = stageOfGame(cuts, game);
  const own = night.games.find((each) => each.game === game);
  if (!own || own.awaitsDraw || tournament.state === 'closed') return null;
  const isTablesLast = cuts[stage]?.afterGame === game && !playsIn(known, stage + 1);
  return (
    <>
      {stage > 0 && (
        <p className="muted">
          {stageName(tournament, stage)}.{' '}
          {cuts[stage - 1]!.carry && 'The standings add earlier scores to this pad.'}
        </p>
      )}
      {night.cut?.state === 'outdated' && night.cut.stage === stage && (
        <p className="notice error" role="alert">
          {night.cut.reason} Ask the secretary before you start.
        </p>
      )}
      {isTablesLast && <p className="notice">{noGameIn(known, stage + 1)}</p>}
    </>
  );
}

/** Why a table has nothing to play in a game. */
export function whyNoGame(known: Known, game: number): string {
  const { tournament, night } = known;
  const stage = stageOfGame(tournament.cuts, game);
  const cut = tournament.cuts[stage - 1];
  // A table that one stage has no use for is not kept waiting for the next.
  const unused = range(1, stage + 1).find((each) => !playsIn(known, each));
  if (unused) return noGameIn(known, unused);
  if (!night.games.some((each) => each.game === game))
    return `Nobody is seated at this table in game ${game}.`;
  if (cut?.afterGame !== game - 1)
    return `Game ${game} is not drawn yet. Its players appear here once it is.`;
  return `Game ${game} waits for the draw of ${theStage(tournament, stage)}. The secretary makes it once every card of game ${cut.afterGame} is in, and any tie at the line is thrown off.`;
}

/** Until a stage is drawn, every table may. */
function playsIn({ tournament, night }: Known, stage: number): boolean {
  return night.games.some(({ game }) => stageOfGame(tournament.cuts, game) === stage);
}

function noGameIn({ tournament }: Known, stage: number): string {
  return `This table has no game in ${theStage(tournament, stage)}. Thank you for keeping score.`;
}
