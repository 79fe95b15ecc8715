import { takeRightWhile } from 'es-toolkit';
import type { Row } from '../../../../../platform/sheets/sheet';
import { headsGuests } from '../words/title-words';
import type { Vocabulary } from '../words/vocabulary';
import { HeadingRows } from './heading-rows';
import { splitAtEmptyColumns, splitSideways } from './side-by-side';
import { filledIn, firstRowOf, isSplitDate, type Block } from './table';

export const MOST_HEADING_ROWS = 3;

/** By number: the rows that the secretary says are headings, and those that are results. */
export interface MarkedRows {
  headingRows: Set<number>;
  dataRows: Set<number>;
}

/** Cuts a sheet into blocks, from top to bottom and left to right. */
export function findBlocks(rows: Row[], words: Vocabulary, marked: MarkedRows): Block[] {
  const blocks = splitAtEmptyColumns(rows, words)
    .flatMap((strip) =>
      blocksIn(strip.rows, words, marked).map((block) => ({ ...block, offset: strip.offset })),
    )
    .flatMap((block) => splitSideways(block, words));
  return blocks.sort((one, other) => firstRowOf(one) - firstRowOf(other));
}

function blocksIn(rows: Row[], words: Vocabulary, marked: MarkedRows): Block[] {
  const headingRows = new HeadingRows(rows, words, marked.dataRows);
  const cut = (isMarked: (index: number) => boolean): Block[] =>
    cutAtHeadings(rows, headingRows, words, isMarked);

  const known = cut((index) => marked.headingRows.has(rows[index]!.number));
  if (known.length > 0) return known;
  const likeliest = headingRows.likeliest();
  if (likeliest !== null) return cut((index) => index === likeliest);
  return [{ titles: [], headings: [], body: rows, offset: 0 }];
}

function cutAtHeadings(
  rows: Row[],
  headingRows: HeadingRows,
  words: Vocabulary,
  isMarked: (index: number) => boolean,
): Block[] {
  const blocks: Block[] = [];
  let below: Row[] = [];
  for (let index = 0; index < rows.length; index++) {
    const above = blocks.at(-1)?.headings ?? [];
    if (!isMarked(index) && !headingRows.startsATable(index, above)) {
      below.push(rows[index]!);
      continue;
    }
    const headings = [rows[index]!];
    if (below.length > 0 && headingRows.groupsHeadings(index - 1)) headings.unshift(below.pop()!);
    while (
      headings.length < MOST_HEADING_ROWS &&
      headingRows.continuesHeadings(index + 1, headings)
    ) {
      headings.push(rows[++index]!);
    }
    const count =
      blocks.length > 0 ? takeRightWhile(below, (row) => isTitle(row, words)).length : below.length;
    const titles = below.splice(below.length - count);
    below = [];
    blocks.push({ titles, headings, body: below, offset: 0 });
  }
  return blocks;
}

/** Whether a row between two tables belongs to the lower. One that may be a result does not. */
function isTitle(row: Row, words: Vocabulary): boolean {
  const cells = filledIn(row);
  const [first = ''] = cells;
  // After a roster's last name, a title cannot be told from one more.
  if (words.kind === 'players') return cells.length === 1 && headsGuests(first) !== null;
  if (words.kind === 'honours') return cells.length === 1 && row.cells[0] === first;
  const isDoubtful = (cell: string): boolean => /\d/.test(cell) && !words.isDate(cell);
  return cells.length === 1 || isSplitDate(row) || !cells.slice(1).some(isDoubtful);
}
