import type { StagedNight } from '../../../../src/domain/ranking/stage-sections';
import type { StandingsDto, TournamentDto } from '../../api/schema';

export function stagedNight(
  { games, cuts, state }: TournamentDto,
  { cutsBy, lines, awayResult }: StandingsDto,
): StagedNight {
  return { games, cuts, cutsBy, lines: awayResult ? [] : lines, isOver: state === 'closed' };
}
