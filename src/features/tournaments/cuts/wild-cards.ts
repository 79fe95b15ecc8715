import { difference, intersection } from 'es-toolkit';
import type { ShownLine } from '../../../domain/ranking/line-marks';
import type { ContenderKind } from '../../../domain/ranking/stages';
import type { Db } from '../../../platform/database/database';
import { Problem, refuseIfAny } from '../../../platform/http/problem';
import type { PlayedTournament } from '../play/results';
import { Draw } from '../seating/draw.entity';
import { loadDrawState } from '../seating/seat-store';
import { contendersOf, playersOf, type Cuts } from './cut-state';

export async function withWildCards(
  db: Db,
  { tournament, entrants }: PlayedTournament,
  by: ContenderKind,
  lines: ShownLine[],
): Promise<ShownLine[]> {
  const line = lines.at(-1);
  if (line?.state !== 'drawn') return lines;
  const draw = await loadDrawState(db, tournament.id);
  const given = contendersOf({ by, entrants }, draw.wildCards);
  const wildCards = difference(intersection(line.through, given), line.qualified);
  return lines.with(-1, { ...line, wildCards });
}

/** Their seats are then held only by qualifying. */
export async function takeBackWildCards(db: Db, cuts: Cuts, playerIds: string[]): Promise<void> {
  if (!cuts.states.some(({ isDrawn, hasBegun }) => isDrawn && !hasBegun)) {
    const detail = 'A wild card can be taken back only while its stage is drawn and has not begun.';
    throw Problem.conflict('no-wild-card', detail);
  }
  const tournamentId = cuts.tournament.id;
  const { wildCards } = await loadDrawState(db, tournamentId);
  const withTeamMates = (ids: string[]): string[] =>
    playersOf(cuts, contendersOf(cuts, ids)).map(({ playerId }) => playerId);
  const holders = new Set(withTeamMates(wildCards));
  refuseIfAny(
    playerIds.flatMap((playerId, index) =>
      holders.has(playerId)
        ? []
        : { path: ['wildCardsTakenBack', index], detail: 'This player has no wild card.' },
    ),
  );
  await db.save(Draw, { tournamentId, wildCards: difference(wildCards, withTeamMates(playerIds)) });
}
