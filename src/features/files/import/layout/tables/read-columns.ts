import { range } from 'es-toolkit';
import type { Meaning } from '../meanings';
import { dateIn, isYear } from '../words/date-words';
import { gameIn } from '../words/heading-words';
import type { Vocabulary } from '../words/vocabulary';
import { filledIn, gameOf, numberOf, type Block, type Column, type Contents } from './table';

/** Each column with what its headings say, and what it holds. `chosen` is by column number. */
export function readColumns(
  block: Block,
  words: Vocabulary,
  chosen: Map<number, Meaning>,
): Column[] {
  const rows = [...block.headings, ...block.body];
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const contents = countContents(block, words, width);

  return range(width).map((place): Column => {
    const upwards = block.headings.map(({ cells }) => cells[place] ?? '').toReversed();
    const known = upwards.find((text) => meaningOfHeading(text, words) !== null);
    const heading = known ?? upwards.find(Boolean) ?? '';
    const choice = chosen.get(numberOf(block, { place }));
    return {
      place,
      heading,
      meaning: choice ?? meaningOfHeading(heading, words),
      origin: choice ? 'choice' : words.originOf(heading),
      group: null,
      contents: contents[place]!,
    };
  });
}

/** Among headings, a small number is a game's, and "5 Mar G1" is a game of that night. */
function meaningOfHeading(text: string, words: Vocabulary): Meaning | null {
  const meaning = words.meaningOf(text);
  if (meaning || words.kind !== 'results') return meaning;
  if (words.kindOf(text) === 'date') {
    const ofRest = words.meaningOf(dateIn(text)!.rest);
    return /^(r|round|runde) ?\d/.test(dateIn(text)!.rest) || ofRest === 'Not read' ? null : ofRest;
  }
  const game = gameIn(text);
  return game !== null && game < 100 ? `Game ${game}` : null;
}

function countContents({ body }: Block, words: Vocabulary, width: number): Contents[] {
  const isFigure = (cell: string): boolean => words.kindOf(cell) === 'figure';
  const isSummary = (cell: string): boolean =>
    words.kindOf(cell) === 'text' && words.summaryIn(cell) !== null;
  const isToFill = (cells: string[]): boolean =>
    words.kind !== 'results' || (cells.some(isFigure) && !cells.some(isSummary));
  const rows = body.filter(({ cells }) => isToFill(cells)).length;

  const all = range(width).map(() => ({
    figures: 0,
    years: 0,
    dates: 0,
    texts: 0,
    words: 0,
    gameLabels: 0,
    rows,
  }));
  for (const row of body) {
    const isAlone = filledIn(row).length === 1 && words.kind === 'results';
    for (const [place, cell] of row.cells.entries()) {
      const kind = words.kindOf(cell);
      const contents = all[place]!;
      contents.years += Number(isYear(cell));
      if (kind === 'figure') contents.figures++;
      else if (kind === 'date' || kind === 'serial') contents.dates += Number(!isAlone);
      else if (kind === 'blank' || isSummary(cell) || isAlone) continue;
      else if (gameOf(words.meaningOf(cell)) !== null) contents.gameLabels++;
      else {
        contents.texts++;
        contents.words += Number(!cell.includes(' '));
      }
    }
  }
  return all;
}
