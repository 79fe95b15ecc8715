import type { ReactElement } from 'react';
import { toDecimals } from '../../../src/domain/rules/rounding';
import type { StandingsDto, TeamStandingDto } from '../api/schema';
import { useClub } from '../club/club-frame';
import { Rank } from '../club/results/marks';
import { PlayerLinks } from '../club/results/player-link';
import { Section } from '../ui/frame';
import { Table, type Column } from '../ui/table';
import { ThrowOffMark, totalColumns } from './player-standings';

export function TeamStandings({ teams, teamSize, standings, measure }: StandingsDto): ReactElement {
  const { meId } = useClub();
  const running = teams[0]!.running
    .slice(0, -1)
    .map(({ game }, index): Column<TeamStandingDto> => ({
      heading: `After ${game}`,
      kind: 'minor',
      cell: (team) => team.running[index]?.[measure],
    }));
  const team = (row: TeamStandingDto): ReactElement => (
    <>
      <strong>{row.team}</strong> <ThrowOffMark {...row} />
      <small>
        <PlayerLinks players={standings.filter((player) => player.team === row.team)} />
      </small>
    </>
  );
  return (
    <Section title="Teams">
      <Table
        label="Teams"
        rows={teams}
        keyOf={(row) => row.team}
        isMarked={({ playerIds }) => meId !== null && playerIds.includes(meId)}
        columns={[
          { heading: 'Rank', kind: 'rank', cell: ({ rank }) => <Rank rank={rank} /> },
          { heading: 'Team', kind: 'name', cell: team },
          ...running,
          ...totalColumns(measure),
        ]}
      />
      <small>A team counts its best {teamSize} in each game.</small>
    </Section>
  );
}

export function ClubStandings({ clubs }: StandingsDto): ReactElement {
  return (
    <Section title="Clubs">
      <Table
        label="Clubs"
        rows={clubs}
        keyOf={({ club }) => club}
        columns={[
          { heading: 'Rank', kind: 'rank', cell: ({ rank }) => <Rank rank={rank} /> },
          { heading: 'Club', kind: 'name', cell: ({ club }) => club },
          { heading: 'Players', kind: 'minor', cell: ({ players }) => players },
          {
            heading: 'Average',
            kind: 'main-figure',
            cell: ({ average }) => toDecimals(average, 2),
          },
        ]}
      />
    </Section>
  );
}
