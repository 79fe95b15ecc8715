import { partition, takeRightWhile } from 'es-toolkit';
import type { Row } from '../../../../../platform/sheets/sheet';
import { headsGuests } from '../words/row-words';
import type { Vocabulary } from '../words/vocabulary';
import { HeadingRows } from './heading-rows';
import { filledIn, isScore, isSplitDate, type Block } from './table';

const MOST_HEADING_ROWS = 3;

/** Cuts a sheet into blocks, one under the other or side by side. `marked` rows are headings. */
export function findBlocks(rows: Row[], words: Vocabulary, marked: Set<number>): Block[] {
  const headingRows = new HeadingRows(rows, words);
  const cut = (isMarked: (index: number) => boolean): Block[] =>
    cutAtHeadings(rows, headingRows, words, isMarked);

  let blocks = cut((index) => marked.has(rows[index]!.number));
  if (blocks.length === 0) {
    const likeliest = headingRows.likeliest();
    blocks = cut((index) => index === likeliest);
  }
  if (blocks.length === 0) return [{ titles: [], headings: [], body: rows, offset: 0 }];
  return blocks.flatMap((block) => splitSideways(block, words));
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
    while (headings.length < MOST_HEADING_ROWS && headingRows.continuesHeadings(index + 1)) {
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

/** Tables side by side each have their own names, and begin with the same heading. */
function splitSideways(block: Block, words: Vocabulary): Block[] {
  const headings = block.headings.findLast(({ cells }) => namesIn(cells, words) > 1)?.cells;
  if (!headings) return [block];
  const opening = words.meaningOf(headings.find(Boolean)!);
  const starts = headings.flatMap((cell, place) =>
    cell && words.meaningOf(cell) === opening ? [place] : [],
  );
  const parts = starts.map((start, index) => [index === 0 ? 0 : start, starts[index + 1]] as const);

  const isWhole = ([from, to]: (typeof parts)[number]): boolean => {
    const cells = headings.slice(from, to);
    const hasScores = cells.some(
      (cell) => isScore(words.meaningOf(cell)) || ['figure', 'date'].includes(words.kindOf(cell)),
    );
    return namesIn(cells, words) === 1 && (hasScores || words.kind !== 'results');
  };
  if (parts.length < 2 || !parts.every(isWhole)) return [block];

  return parts.map(([from, to]) => {
    const slice = (rows: Row[]): Row[] =>
      rows
        .map(({ number, cells }) => ({ number, cells: cells.slice(from, to) }))
        .filter(({ cells }) => cells.some(Boolean));
    const isTitleHere = (row: Row): boolean =>
      filledIn(row).length === 1 && namesIn(row.cells, words) === 0;
    const [titles, headings] = partition(slice(block.headings), isTitleHere);
    return {
      titles: [...slice(block.titles), ...titles],
      headings,
      body: slice(block.body),
      offset: from,
    };
  });
}

function namesIn(cells: string[], words: Vocabulary): number {
  const count = (meaning: string): number =>
    cells.filter((cell) => words.meaningOf(cell) === meaning).length;
  return Math.max(count('Player'), count('First name'));
}
