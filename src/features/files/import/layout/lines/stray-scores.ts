import type { Row } from '../../../../../platform/sheets/sheet';
import type { FileFault } from '../file-fault';
import {
  columnFor,
  filledIn,
  gameOf,
  isName,
  isScore,
  isSplitDate,
  labelOf,
  type Column,
  type Table,
  placeOf,
} from '../tables/table';
import { isLikeAScore, wholeNumberIn } from '../words/figures';
import type { Vocabulary } from '../words/vocabulary';
import { cellAt } from './sheet-reading';

// Scores that stand outside a table's rows or columns, and would be lost.

export function resultsAboveHeadings({ titles, columns }: Table, words: Vocabulary): FileFault[] {
  const names = columns.find(({ meaning }) => isName(meaning));
  const dates = columnFor(columns, 'Date');

  function isLikeAResult(row: Row): boolean {
    const name = cellAt(row, names);
    if (isSplitDate(row) || words.kindOf(name) !== 'text' || words.summaryIn(name)) return false;
    const scores = columns.filter(
      (column) => isScore(column.meaning) && isLikeAScore(cellAt(row, column)),
    );
    if (scores.length === 0) return false;
    // A word and one figure, such as "Fee" and 200, is a note.
    return dates ? /\d/.test(cellAt(row, dates)) : filledIn(row).length > 2;
  }
  const reason = 'This looks like a result, but stands above the headings.';
  return titles.filter(isLikeAResult).map(({ number }) => ({ row: number, reason }));
}

/** Figures right after a game's, with no heading or a strange one. */
export function unheadedGames(table: Table): FileFault[] {
  const { columns, body } = table;
  return columns.flatMap((column): FileFault[] => {
    const before = columns[column.place - 1];
    if (column.meaning !== null || !before || !gameOf(before.meaning)) return [];
    const rows = body.filter((row) => isLikeAScore(cellAt(row, column)));
    const isHeaded = column.heading !== '' && !column.group;
    if (!rows[0] || (isHeaded && !areLikeGames(table, rows, column, before))) return [];
    const cause = `The figures in ${labelOf(table, column)} could be a game's.`;
    return [
      { ...placeOf(table, rows[0], column), reason: { code: 'columns-not-understood', cause } },
    ];
  });
}

/** Under a heading of their own they may be anything, and a Total would show if they counted. */
function areLikeGames({ columns }: Table, rows: Row[], column: Column, game: Column): boolean {
  if (columns.some(({ meaning, contents }) => meaning === 'Total' && contents.figures > 0))
    return false;
  const figureAt = (row: Row, at: Column): number => wholeNumberIn(cellAt(row, at)) ?? 0;
  const alike = rows.filter((row) => figureAt(row, column) < 2 * figureAt(row, game));
  return alike.length * 2 > column.contents.figures;
}
