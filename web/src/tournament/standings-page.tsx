import { uniq } from 'es-toolkit';
import type { ReactElement, ReactNode } from 'react';
import { toDecimals } from '../../../src/domain/rules/rounding';
import { download } from '../api/client';
import { useRead } from '../api/reading';
import type { PlayerStandingDto, StandingsDto, TeamStandingDto } from '../api/schema';
import { PlayerLink, PlayerLinks, useOwnPlayerId } from '../club/club-frame';
import { useToldApart, type TellApart } from '../club/use-told-apart';
import { Section } from '../ui/frame';
import { chosenPaper, Downloads } from '../ui/sharing/downloads';
import { Empty, Loaded } from '../ui/states';
import { Table, type Column } from '../ui/table';
import type { TournamentProps } from './tournament-props';

type Totalled = Pick<PlayerStandingDto, 'score' | 'points'>;

export function totalColumns<Row extends Totalled>(
  measure: StandingsDto['measure'],
): Column<Row>[] {
  const score: Column<Row> = { heading: 'Score', kind: 'main-figure', cell: (row) => row.score };
  if (measure === 'score') return [score];
  return [
    { ...score, kind: 'figure' },
    { heading: 'Points', kind: 'main-figure', cell: (row) => row.points },
  ];
}

export function StandingsPage({ tournament: { id: tournamentId } }: TournamentProps): ReactElement {
  const reading = useRead('/tournaments/{tournamentId}/standings', { tournamentId });
  const tellApart = useToldApart(reading.data?.standings ?? [], tournamentId);
  return (
    <Loaded from={reading}>
      {(results) =>
        results.standings.length === 0 ? (
          <Empty>The standings appear here as the pads come in.</Empty>
        ) : (
          <>
            <Players {...results} standings={results.standings.map(tellApart)} />
            <Downloads
              what="the results"
              formats={['pdf', 'xlsx', 'csv']}
              fetch={(format) =>
                download('get', `/tournaments/{tournamentId}/standings.${format}`, {
                  tournamentId,
                  paper: chosenPaper(),
                })
              }
            />
            <Sides {...results} />
            <Prizes tournamentId={tournamentId} tellApart={tellApart} />
          </>
        )
      }
    </Loaded>
  );
}

const throwOffMark = ({ byThrowOff }: { byThrowOff: boolean }): ReactNode =>
  byThrowOff && <span className="badge">throw-off</span>;

function Players({ standings, measure }: StandingsDto): ReactElement {
  const ownId = useOwnPlayerId();
  const singleGames = standings.flatMap(({ cards }) => cards).filter(({ games }) => games === 1);
  const gameColumns = uniq(singleGames.map(({ game }) => game))
    .sort((a, b) => a - b)
    .map((game): Column<PlayerStandingDto> => ({
      heading: `G${game}`,
      kind: 'minor',
      cell: ({ cards }) =>
        cards.find((card) => card.game === game && card.games === 1)?.[measure] ?? '–',
    }));
  const player = (row: PlayerStandingDto): ReactElement => (
    <>
      <PlayerLink {...row} /> {row.guest && <span className="badge">guest</span>}{' '}
      {throwOffMark(row)}
      {row.team && <small>{row.team}</small>}
    </>
  );
  return (
    <Table
      label="Standings"
      rows={standings}
      keyOf={({ playerId }) => playerId}
      isMarked={({ playerId }) => playerId === ownId}
      columns={[
        { heading: 'Rank', kind: 'figure', cell: ({ rank }) => rank },
        { heading: 'Player', kind: 'name', cell: player },
        ...gameColumns,
        { heading: 'Games', kind: 'figure', cell: ({ games }) => games },
        ...totalColumns(measure),
      ]}
    />
  );
}

function Sides({ teams, teamSize, clubs, measure }: StandingsDto): ReactElement {
  const running = (teams[0]?.running.slice(0, -1) ?? []).map(
    ({ game }, index): Column<TeamStandingDto> => ({
      heading: `After ${game}`,
      kind: 'minor',
      cell: (team) => team.running[index]?.[measure],
    }),
  );
  return (
    <>
      {teams.length > 0 && (
        <Section title="Teams">
          <Table
            label="Teams"
            rows={teams}
            keyOf={({ team }) => team}
            columns={[
              { heading: 'Rank', kind: 'figure', cell: ({ rank }) => rank },
              {
                heading: 'Team',
                kind: 'name',
                cell: (row) => (
                  <>
                    {row.team} {throwOffMark(row)}
                  </>
                ),
              },
              ...running,
              ...totalColumns(measure),
            ]}
          />
          <p className="muted">A team counts its best {teamSize} in each game.</p>
        </Section>
      )}
      {clubs.length > 0 && (
        <Section title="Clubs">
          <Table
            label="Clubs"
            rows={clubs}
            keyOf={({ club }) => club}
            columns={[
              { heading: 'Rank', kind: 'figure', cell: ({ rank }) => rank },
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
      )}
    </>
  );
}

function Prizes({
  tournamentId,
  tellApart,
}: {
  tournamentId: string;
  tellApart: TellApart;
}): ReactElement {
  return (
    <Section title="Prizes">
      <Loaded from={useRead('/tournaments/{tournamentId}/prizes', { tournamentId })}>
        {({ prizes }) => (
          <Table
            label="Prizes"
            rows={prizes}
            keyOf={({ id, kind }) => id ?? kind}
            columns={[
              { heading: 'Prize', cell: ({ name }) => <span className="prize">{name}</span> },
              {
                heading: 'Won by',
                kind: 'name',
                cell: ({ players, teams }) => (
                  <>
                    {teams.join(', ')}
                    <PlayerLinks players={players.map(tellApart)} />
                  </>
                ),
              },
              { heading: 'With', kind: 'figure', cell: ({ figure }) => figure },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}
