import type { ReactElement } from 'react';
import { toDecimals } from '../../../src/domain/rules/rounding';
import type { MovedTableDto, PlacingDto, PreviewDto } from '../api/schema';
import { Table } from '../ui/table';
import { count } from '../ui/words';

const ROWS_SHOWN = 5;
const TITLES = { players: 'Standings', teams: 'Teams', clubs: 'Clubs', shield: 'Shield' };

export function changesResults(preview: PreviewDto): boolean {
  const { tables, pendingPadsCut, trophyBefore, trophyAfter } = preview;
  return tables.length > 0 || pendingPadsCut.length > 0 || trophyBefore !== trophyAfter;
}

/** What an act would do to results, in figures. */
export function ResultChanges({ preview }: { preview: PreviewDto }): ReactElement {
  const { cardsBefore, cardsAfter, trophyBefore, trophyAfter, tables, pendingPadsCut } = preview;
  if (!changesResults(preview)) return <p>No result would change.</p>;
  return (
    <>
      {cardsAfter < cardsBefore && (
        <p>
          {cardsBefore - cardsAfter} of {count(cardsBefore, 'card')} would no longer count.
        </p>
      )}
      {cardsAfter > cardsBefore && (
        <p>{count(cardsAfter - cardsBefore, 'more card')} would count.</p>
      )}
      {pendingPadsCut.length > 0 && (
        <p>
          {count(pendingPadsCut.length, 'pad')} still being played, or not yet confirmed, would
          never count:{' '}
          {pendingPadsCut.map(({ game, table }) => `game ${game}, table ${table}`).join('; ')}.
        </p>
      )}
      {trophyBefore !== trophyAfter && (
        <p>
          {trophyAfter
            ? `The honours board would list its winner under ${trophyAfter}.`
            : `Its winner would leave the honours board, under ${trophyBefore}.`}
        </p>
      )}
      {tables.map((table, index) => (
        <MovedRows key={index} {...table} />
      ))}
    </>
  );
}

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
