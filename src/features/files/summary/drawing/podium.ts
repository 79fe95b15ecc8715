import { compact, sum } from 'es-toolkit';
import { measureOf } from '../../../../domain/ranking/result';
import { levelGroups } from '../../../../domain/ranking/ranks';
import { inset, type Area, type Surface } from '../../../../platform/pdf/surface';
import type { Podium } from '../summary';
import { resultInWords } from '../summary-words';
import { gap, lines, nameList, stack, type Block, type Column, type SizedStyle } from './block';
import { COLOURS, METALS } from './colours';
import { LAUREL } from './emblems';

const STEP_HEIGHTS = [176, 128, 96];
/** The share of the podium's width that the winners have, and each other step, by how many steps there are. */
const STEP_SHARES = [
  { first: 0.6, other: 0 },
  { first: 0.46, other: 0.42 },
  { first: 0.38, other: 0.31 },
];
/** A larger tie is given by its count. */
export const MOST_NAMES_A_STEP = 4;

/** All who share one of the first three ranks. */
export interface Step {
  rank: number;
  names: string[];
  /** The players of a team that has the step to itself. */
  members: string[];
  figure: string;
  notes: string[];
}

export interface PodiumLook {
  /** Multiplies every size, which is given for a podium about 1,000 wide. */
  scale: number;
  /** What the steps hold, in the plural. */
  noun: string;
  colours: Record<'name' | 'figure' | 'note', string>;
  /** By default, a metal is flat. */
  shine?: (from: string, to: string) => string;
}

export function stepsOf({ finishers }: Podium): Step[] {
  return levelGroups(finishers, (a, b) => a.rank - b.rank).map((tie) => {
    const first = tie[0]!;
    // The score splits equal points, so it is needed only to explain that.
    const isSplitByScore = finishers.some(
      (other) =>
        other.where === first.where &&
        measureOf(other) === measureOf(first) &&
        other.score !== first.score,
    );
    const notes = [
      first.where,
      isSplitByScore && `score ${first.score}`,
      first.byThrowOff && 'after a throw-off',
    ];
    return {
      rank: first.rank,
      names: tie.map(({ name }) => name),
      members: tie.length === 1 ? first.members : [],
      figure: resultInWords(first),
      notes: compact(notes),
    };
  });
}

/** Second stands to the left of the winners, and third to their right. */
export function podium(surface: Surface, steps: Step[], column: Column, look: PodiumLook): Block {
  const fromLeft = [2, 1, 3].flatMap((rank) => steps.filter((step) => step.rank === rank));
  const { first, other } = STEP_SHARES[steps.length - 1]!;
  const widths = fromLeft.map(({ rank }) => (rank === 1 ? first : other) * column.width);
  const left = column.x + (column.width - sum(widths)) / 2;
  const stands = fromLeft.map((step, index) => {
    const own = { x: left + sum(widths.slice(0, index)), width: widths[index]! };
    const height = STEP_HEIGHTS[step.rank - 1]! * look.scale;
    const plinth: Block = {
      height,
      draw: (y) => drawStep(surface, step.rank, { ...own, y, height }, look),
    };
    return stack([label(surface, step, own, look), plinth]);
  });
  const height = Math.max(...stands.map((stand) => stand.height));
  return {
    height,
    draw(y) {
      for (const stand of stands) stand.draw(y + height - stand.height);
    },
  };
}

function label(surface: Surface, step: Step, { x, width }: Column, look: PodiumLook): Block {
  const { rank, names, members, figure, notes } = step;
  const { scale, noun, colours } = look;
  const column = { x: x + 10 * scale, width: width - 20 * scale };
  const centred = { align: 'center', bold: true } as const;
  const size = (rank === 1 ? 54 : 44) * (names.length === 1 ? 1 : 0.85) * scale;
  const nameStyle = { ...centred, size, colour: colours.name };
  const figureStyle = { ...centred, size: (rank === 1 ? 60 : 48) * scale, colour: colours.figure };
  const noteStyle = { align: 'center', size: 29 * scale, colour: colours.note } as const;
  const shown = names.length > MOST_NAMES_A_STEP ? [`${names.length} ${noun}`] : names;
  return stack([
    stepNames(surface, shown, column, nameStyle),
    nameList(surface, members, column, { ...noteStyle, mostLines: 4 }),
    // Or two names, one above the other, could be read as one.
    lines(surface, [names.length > 1 ? `${figure} each` : figure], column, figureStyle),
    lines(surface, notes, column, noteStyle),
    gap(12 * scale),
  ]);
}

/** All of one size. Gaps tell a long name's second line from the next name. */
function stepNames(surface: Surface, names: string[], column: Column, style: SizedStyle): Block {
  const broken = names.map((name) => surface.inUncutLines(name, column.width, style));
  const all = broken.flat();
  if (names.length === 1 || all.length === names.length) return lines(surface, all, column, style);
  const size = surface.sizeToFit(all, column.width, style);
  const blocks = broken.map((own) =>
    stack(own.map((line) => lines(surface, [line], column, { ...style, size }))),
  );
  return stack(blocks.flatMap((block) => [gap(size / 2), block]));
}

function drawStep(surface: Surface, rank: number, area: Area, { scale, shine }: PodiumLook): void {
  const { light, main, dark } = METALS[rank - 1]!;
  const top = 14 * scale;
  const face = { ...inset(area, 10 * scale), y: area.y + top, height: area.height - top };
  surface.box(face, shine?.(main, dark) ?? main);
  surface.box({ ...face, height: 5 * scale }, dark);
  surface.box({ ...inset(area, 3 * scale), height: top }, light, 4 * scale);
  const size = (rank === 1 ? 76 : 60) * scale;
  surface.write(String(rank), face, { size, bold: true, colour: COLOURS.felt, align: 'center' });
  if (rank > 1) return;
  const middle = { x: face.x + face.width / 2, y: face.y + face.height / 2 };
  surface.shape(LAUREL, { ...middle, scale: 1.1 * scale }, COLOURS.felt);
}
