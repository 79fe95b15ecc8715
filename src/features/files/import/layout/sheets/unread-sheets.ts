import type { FileFault } from '../file-fault';
import type { ImportKind } from '../meanings';
import { filledIn, isFullOfText, isScore, type Table } from '../tables/table';
import { isLikeAScore } from '../words/figures';
import { namesARoster, namesNotes, namesStandings } from '../words/title-words';
import type { ReadSheet, ReadTable } from './read-sheet';

const NEEDS: Record<ImportKind, string> = {
  results: 'Player, with Game 1, Game 2 and so on, or Game and Score, or Total, or dates',
  players: 'Name, and if you like Member No, Email, Guest and Left',
  honours: 'Year, Trophy and Winner',
};
/** No name has more words. */
const WORDS_IN_A_NAME = 5;

/** What is not understood is passed over if it is plainly notes. Anything else is a fault. */
export function settleUnread(sheets: ReadSheet[], kind: ImportKind): void {
  const open = sheets.filter(({ unread }) => !unread);
  const isHeaded = ({ isUnderstood, table }: ReadTable): boolean =>
    isUnderstood && table.headings.length > 0;
  const hasHeaded = open.some(({ tables }) => tables.some(isHeaded));

  for (const read of open) {
    const { name } = read.sheet;
    const isAside =
      hasHeaded &&
      !read.tables.some(isHeaded) &&
      name !== null &&
      (namesNotes(name) || namesStandings(name) || (kind !== 'players' && namesARoster(name)));
    if (isAside || (hasHeaded && kind === 'players' && read.tables.every(isProse))) {
      read.unread = 'notes';
      continue;
    }
    const hasOwn = read.tables.some(({ isUnderstood }) => isUnderstood);
    const unclear = read.tables.filter(
      ({ isUnderstood, table }) =>
        !isUnderstood && (mayHoldData(table, kind) || (!hasHeaded && !hasOwn)),
    );
    read.faults.push(...unclear.map(({ table }) => faultOf(table, name, kind, hasOwn)));
    if (!hasOwn && unclear.length === 0) read.unread = 'notes';
  }
}

function isProse({ table }: ReadTable): boolean {
  return (
    table.headings.length === 0 &&
    table.body.some((row) => filledIn(row).some((cell) => cell.split(' ').length > WORDS_IN_A_NAME))
  );
}

function mayHoldData({ columns, body }: Table, kind: ImportKind): boolean {
  if (kind === 'players') return true;
  if (kind === 'honours')
    return body.some(({ cells }) => cells.some((cell) => /^(19|20|25)\d\d\b/.test(cell)));
  const open = columns.filter(({ meaning }) => meaning === null || isScore(meaning));
  return body.some(({ cells }) => open.some(({ place }) => isLikeAScore(cells[place] ?? '')));
}

function faultOf(
  { headings, columns }: Table,
  sheet: string | null,
  kind: ImportKind,
  isBesideOthers: boolean,
): FileFault {
  const needs = NEEDS[kind];
  if (kind === 'players' && columns.filter(isFullOfText).length > 1) {
    const cause = 'No heading says which column has the names, or the first and the last names.';
    return { reason: { code: 'columns-not-understood', cause } };
  }
  if (sheet !== null && !isBesideOthers)
    return { reason: { code: 'sheet-without-headings', sheet, needs } };
  const cause = isBesideOthers
    ? `This table needs the headings: ${needs}.`
    : `No row has the headings: ${needs}.`;
  return {
    ...(isBesideOthers && { row: headings.at(-1)?.number }),
    reason: { code: 'columns-not-understood', cause },
  };
}
