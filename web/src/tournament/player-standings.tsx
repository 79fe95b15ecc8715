import { groupBy } from 'es-toolkit';
import type { ReactElement, ReactNode } from 'react';
import type { PlayerStandingDto, StandingsDto } from '../api/schema';
import { useClub } from '../club/club-frame';
import { Rank } from '../club/results/marks';
import { PlayerLink } from '../club/results/player-link';
import { Table, type Column } from '../ui/table';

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

export function ThrowOffMark({ byThrowOff }: { byThrowOff: boolean }): ReactNode {
  return byThrowOff && <span className="badge">throw-off</span>;
}

export function PlayerStandings({ standings, measure }: StandingsDto): ReactElement {
  const { meId } = useClub();
  const singles = standings.flatMap(({ cards }) => cards).filter(({ games }) => games === 1);
  const games = Object.values(groupBy(singles, ({ game }) => game)).map((cards) => ({
    game: cards[0]!.game,
    best: Math.max(...cards.map((card) => card[measure]!)),
  }));
  const hasTotals = standings.some(({ cards }) => cards.some((card) => card.games > 1));

  function figureIn(
    { game, best }: (typeof games)[number],
    { cards }: PlayerStandingDto,
  ): ReactNode {
    const figure = cards.find((card) => card.game === game && card.games === 1)?.[measure] ?? '–';
    return figure === best ? <b className="best">{figure}</b> : figure;
  }
  const gameColumns = games.map((each): Column<PlayerStandingDto> => ({
    heading: `G${each.game}`,
    kind: 'minor',
    cell: (row) => figureIn(each, row),
  }));
  const player = (row: PlayerStandingDto): ReactElement => (
    <>
      <PlayerLink {...row} /> {row.guest && <span className="badge">guest</span>}{' '}
      <ThrowOffMark {...row} />
      {row.team && <small>{row.team}</small>}
      {games.length > 1 && (
        <small className="game-scores phone-only">
          {games.map((each) => (
            <span key={each.game}>{figureIn(each, row)} </span>
          ))}
        </small>
      )}
    </>
  );
  return (
    <Table
      label="Standings"
      rows={standings}
      keyOf={({ playerId }) => playerId}
      isMarked={({ playerId }) => playerId === meId}
      columns={[
        { heading: 'Rank', kind: 'rank', cell: ({ rank }) => <Rank rank={rank} /> },
        { heading: 'Player', kind: 'name', cell: player },
        ...gameColumns,
        // On a phone the games under the name show how many they are, unless a total hides some.
        { heading: 'Games', kind: hasTotals ? 'figure' : 'minor', cell: (row) => row.games },
        ...totalColumns(measure),
      ]}
    />
  );
}
