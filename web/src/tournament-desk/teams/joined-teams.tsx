import { countBy, uniq } from 'es-toolkit';
import type { ReactNode } from 'react';
import { isBareTeam } from '../../../../src/domain/teams/bare-team';
import type { TeamSheetReportDto } from '../../api/schema';
import { listOf } from '../../ui/words';

/** Two or more from each of two sides: clubs, members and guests, or this sheet and an earlier one. */
function looksJoined({ players, notOnSheet }: TeamSheetReportDto, team: string): boolean {
  const own = players.filter((player) => player.team === team);
  const sides = countBy(own, ({ club, guest }) => club ?? (guest ? 'guests' : 'members'));
  const isAllNew = own.every(({ outcome }) => outcome !== 'unchanged');
  const earlier = isAllNew ? notOnSheet.filter((entrant) => entrant.team === team) : [];
  return [...Object.values(sides), earlier.length].filter((size) => size > 1).length > 1;
}

/** Every club can have a team called A, and a sheet does not always show whose it is. */
export function JoinedTeams({ report }: { report: TeamSheetReportDto }): ReactNode {
  const teams = uniq(report.players.flatMap(({ team }) => team ?? []));
  const joined = teams.filter((team) => isBareTeam(team) && looksJoined(report, team));
  if (joined.length === 0) return null;
  return (
    <p className="notice">
      <strong>Two clubs&apos; teams may be taken for one: {listOf(joined)}.</strong> If so, go back
      and put the club before each name, as in &quot;Hill {joined[0]}&quot;. A team that is meant to
      be mixed can stay.
    </p>
  );
}
