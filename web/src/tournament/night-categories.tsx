import type { ReactElement } from 'react';
import { rankWithin } from '../../../src/domain/ranking/categories';
import { stageName } from '../../../src/domain/ranking/stage-names';
import type { StandingsDto, TournamentDto } from '../api/schema';
import { ThrowOffMark, totalColumns } from './player-standings';
import { Table } from '../ui/table';
import { useClub } from '../club/club-frame';
import { Rank } from '../club/results/marks';
import { PlayerLink } from '../club/results/player-link';
import { CategoryChooser } from '../club/categories/category-chooser';

export interface NightCategoriesProps {
  tournament: TournamentDto;
  results: StandingsDto;
  /** Those of the night's players. */
  categoryIds: string[];
  chosenId?: string;
}

export function NightCategories(props: NightCategoriesProps): ReactElement {
  const { categoryIds, chosenId } = props;
  return (
    <>
      <CategoryChooser categoryIds={categoryIds} />
      {chosenId && <CategoryStandings {...props} chosenId={chosenId} />}
    </>
  );
}

function CategoryStandings(props: Required<NightCategoriesProps>): ReactElement {
  const { tournament, results, chosenId } = props;
  const { categories, meId } = useClub();
  const rows = rankWithin(results.standings, chosenId);
  const hasStages = results.standings.some(({ stage }) => stage > 0);
  const name = categories.find(({ id }) => id === chosenId)?.name ?? 'the category';
  return (
    <Table
      label={`Standings of ${name}`}
      rows={rows}
      keyOf={({ playerId }) => playerId}
      isMarked={({ playerId }) => playerId === meId}
      columns={[
        { heading: 'Rank', kind: 'rank', cell: ({ rank }) => <Rank rank={rank} /> },
        {
          heading: 'Player',
          kind: 'name',
          cell: (row) => (
            <>
              <PlayerLink {...row} /> {row.guest && <span className="badge">guest</span>}{' '}
              <ThrowOffMark {...row} />
              {hasStages && <small>{stageName(tournament, row.stage)}</small>}
              {row.adjustment !== 0 && <small>{adjustmentInWords(row.adjustment)}</small>}
            </>
          ),
        },
        { heading: 'Overall', kind: 'figure', cell: ({ overallRank }) => overallRank },
        { heading: 'Games', kind: 'minor', cell: ({ stages }) => stages.at(-1)!.games },
        ...totalColumns<(typeof rows)[number]>(results.measure),
      ]}
    />
  );
}

function adjustmentInWords(amount: number): string {
  return amount < 0 ? `With a penalty of ${-amount}` : `With a bonus of ${amount}`;
}
