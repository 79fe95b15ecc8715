import type { ReactElement } from 'react';
import { toDecimals } from '../../../../src/domain/rules/rounding';
import type { MovedTableDto, PlacingDto } from '../../api/schema';
import { Table } from '../../ui/table';

const ROWS_SHOWN = 5;
const TITLES = { players: 'Standings', teams: 'Teams', clubs: 'Clubs', shield: 'Shield' };

/** The rows of a table that an act would change. */
export function MovedRows({ kind, season, rows }: MovedTableDto): ReactElement {
  const title = season ? `${TITLES[kind]}, ${season}` : TITLES[kind];
  const shown = rows.slice(0, ROWS_SHOWN);
  return (
    <>
      <Table
        label={`Changes: ${title}`}
        rows={shown}
        keyOf={(row) => shown.indexOf(row)}
        columns={[
          { heading: title, cell: ({ name }) => name },
          { heading: 'Now', kind: 'figure', cell: ({ before }) => inWords(before) },
          { heading: 'Would be', kind: 'figure', cell: ({ after }) => inWords(after) },
        ]}
      />
      {rows.length > shown.length && (
        <p className="muted">And {rows.length - shown.length} more.</p>
      )}
    </>
  );
}

function inWords(placing: PlacingDto | null): string {
  if (!placing) return 'not listed';
  const figure = Number.isInteger(placing.figure) ? placing.figure : toDecimals(placing.figure, 2);
  return `${figure}, ${placing.rank ? `rank ${placing.rank}` : 'no rank'}`;
}
