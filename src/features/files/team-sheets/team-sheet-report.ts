import type { Entrant } from '../../tournaments/entries/entries.queries';
import { Spellings } from '../../tournaments/entries/sides';
import type { PlannedLine, TeamSheetPlan } from './plan-team-sheet';
import type { SheetPlayerDto, TeamSheetReportDto } from './team-sheets.dto';

export function unlistedIn({ lines, entrants }: TeamSheetPlan): Entrant[] {
  const listed = new Set(lines.map(({ player }) => player?.id));
  return entrants.filter(({ playerId }) => !listed.has(playerId));
}

export function reportOf(
  plan: TeamSheetPlan,
  passedOver: string[],
  changeId: string | null,
): TeamSheetReportDto {
  const byId = new Map(plan.entrants.map((entrant) => [entrant.playerId, entrant]));
  const unlisted = unlistedIn(plan);
  const spellings = new Spellings(unlisted);
  const players = plan.lines.map((planned): SheetPlayerDto => {
    const { line, player, isNew, doubt, candidates } = planned;
    const before = byId.get(player?.id ?? '');
    const { team = before?.team ?? null, club = before?.club ?? null } = spellings.respell(line);
    const outcome = outcomeOf(planned, before, before?.team === team && before.club === club);
    return {
      ...{ row: line.row, name: line.name, team, club, outcome, doubt },
      rosterName: player?.name ?? null,
      playerId: player && (changeId || !isNew) ? player.id : null,
      guest: player?.guest ?? false,
      formerTeam: outcome === 'moved' ? before!.team : null,
      candidates: candidates.map(({ id, name, memberNo, guest }) => {
        return { playerId: id, name, memberNo, guest };
      }),
    };
  });
  const notOnSheet = unlisted.map(({ playerId, name, team }) => ({ playerId, name, team }));
  return { changeId, players, notOnSheet, ourClub: plan.ourClub, passedOver };
}

function outcomeOf(
  { player, isNew }: PlannedLine,
  before: Entrant | undefined,
  isSame: boolean,
): SheetPlayerDto['outcome'] {
  if (!player) return 'to-choose';
  if (!before) return isNew ? 'new-guest' : 'entered';
  return isSame ? 'unchanged' : 'moved';
}
