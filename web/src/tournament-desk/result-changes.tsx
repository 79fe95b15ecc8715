import type { ReactElement } from 'react';
import type { PreviewDto } from '../api/schema';
import { MovedRows } from '../club/results/moved-rows';
import { count } from '../ui/words';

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
