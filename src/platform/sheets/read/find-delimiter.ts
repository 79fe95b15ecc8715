import { maxBy, sumBy } from 'es-toolkit';

/** The first wins a tie, since it is the least likely to be part of a cell. */
const DELIMITERS = ['\t', ';', '|', ','];
const OPENING = { characters: 100_000, lines: 200 };
/** Prose has a space after its commas and semicolons, so those are weak evidence. */
const WEIGHT_BEFORE_A_SPACE = 0.1;

/** The delimiter is the one that parts the opening lines most often, and leaves no other behind. */
export function findDelimiter(text: string): string {
  const lines = text
    .slice(0, OPENING.characters)
    .replace(/(?<=^|[\t;|,] ?)"(?:[^"]|"")*"/gm, 'quoted')
    .split(/[\r\n]+/, OPENING.lines);
  return maxBy(DELIMITERS, (delimiter) => sumBy(lines, (line) => evidence(line, delimiter)))!;
}

function evidence(line: string, delimiter: string): number {
  const cells = line.split(delimiter);
  if (delimiter !== '\t' && cells.some(holdsADelimiter)) return 0;
  return sumBy(cells.slice(1), (cell) => (cell.startsWith(' ') ? WEIGHT_BEFORE_A_SPACE : 1));
}

/** The commas of "104,5" and "Lee, Ann" are none. */
function holdsADelimiter(cell: string): boolean {
  return !/^[\s\d.-]*,\d+\s*$/.test(cell) && /[\t;|]|,(?! )/.test(cell);
}
