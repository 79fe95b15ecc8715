import { partition } from 'es-toolkit';
import type { Row } from '../../../../../platform/sheets/sheet';
import type { Vocabulary } from '../words/vocabulary';
import { filledIn, isName, isScore, type Block } from './table';

/** Some columns of a sheet, without the rows that are empty there. */
export interface Strip {
  rows: Row[];
  offset: number;
}

/** Cuts a sheet at each empty column that has headings of names on both sides. */
export function splitAtEmptyColumns(rows: Row[], words: Vocabulary): Strip[] {
  const used: boolean[] = [];
  const named: boolean[] = [];
  for (const row of rows.filter((each) => filledIn(each).length > 1)) {
    for (const [place, cell] of row.cells.entries()) {
      used[place] ||= cell !== '';
      named[place] ||= words.kindOf(cell) === 'text' && isName(words.meaningOf(cell));
    }
  }
  const starts = [0];
  let start = 0;
  for (const [place, isUsed] of used.entries()) {
    if (!isUsed) start = place + 1;
    if (named[place] && start > starts.at(-1)! && named.indexOf(true) < start) starts.push(start);
  }
  if (starts.length === 1) return [{ rows, offset: 0 }];
  return starts.map((offset, index) => ({
    rows: columnsOf(rows, offset, starts[index + 1]),
    offset,
  }));
}

function columnsOf(rows: Row[], from: number, to?: number): Row[] {
  return rows
    .map(({ number, cells }) => ({ number, cells: cells.slice(from, to) }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** Tables with no gap between them each have their own names, and begin with the same heading. */
export function splitSideways(block: Block, words: Vocabulary): Block[] {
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
    const slice = (rows: Row[]): Row[] => columnsOf(rows, from, to);
    const isTitleHere = (row: Row): boolean =>
      filledIn(row).length === 1 && namesIn(row.cells, words) === 0;
    const [titles, headings] = partition(slice(block.headings), isTitleHere);
    return {
      titles: [...slice(block.titles), ...titles],
      headings,
      body: slice(block.body),
      offset: block.offset + from,
    };
  });
}

function namesIn(cells: string[], words: Vocabulary): number {
  const count = (meaning: string): number =>
    cells.filter((cell) => words.meaningOf(cell) === meaning).length;
  return Math.max(count('Player'), count('First name'));
}
