import { sumBy } from 'es-toolkit';
import type { Area, Style, Surface } from '../../../../platform/pdf/surface';

const LINE_SPACING = 1.25;

/** A part whose height is known before it is drawn, so that what lies behind it can come first. */
export interface Block {
  height: number;
  draw: (y: number) => void;
}

/** Where a block goes, but for how far down. */
export type Column = Pick<Area, 'x' | 'width'>;

export type SizedStyle = Style & { size: number };

export function gap(height: number): Block {
  return { height, draw: () => undefined };
}

export function stack(blocks: Block[]): Block {
  return {
    height: sumBy(blocks, ({ height }) => height),
    draw(y) {
      for (const block of blocks) {
        block.draw(y);
        y += block.height;
      }
    },
  };
}

export function beside(blocks: Block[]): Block {
  return {
    height: Math.max(0, ...blocks.map(({ height }) => height)),
    draw(y) {
      for (const block of blocks) block.draw(y);
    },
  };
}

export function lines(surface: Surface, texts: string[], column: Column, style: SizedStyle): Block {
  // One line keeps its height when it is shrunk, so that it stays level with its neighbours.
  const size = texts.length > 1 ? surface.sizeToFit(texts, column.width, style) : style.size;
  const height = texts.length * size * LINE_SPACING;
  return { height, draw: (y) => surface.writeLines(texts, { ...column, y, height }, style) };
}

/** On two lines, where one is too narrow. */
export function phrase(surface: Surface, text: string, column: Column, style: SizedStyle): Block {
  return lines(surface, surface.inTwoLines(text, column.width, style), column, style);
}

/** On as many lines as it needs, and none if there is no text. */
export function paragraph(
  surface: Surface,
  text: string | null,
  column: Column,
  style: SizedStyle,
): Block {
  const wrapped = surface.wrap(text?.split(' ') ?? [], column.width, style);
  return stack(wrapped.map((words) => lines(surface, [words.join(' ')], column, style)));
}

/** Names with commas between. Where they need more lines than `mostLines`, the last counts the rest. */
export function nameList(
  surface: Surface,
  names: string[],
  column: Column,
  { mostLines, ...style }: SizedStyle & { mostLines: number },
): Block {
  const parts = names.map((name, index) => (index < names.length - 1 ? `${name},` : name));
  const wrapped = surface.wrap(parts, column.width, style, mostLines);
  if (wrapped.flat().length < names.length) wrapped.pop();
  const texts = wrapped.map((line) => line.join(' '));
  const unnamed = names.length - wrapped.flat().length;
  if (unnamed > 0) texts.push(`and ${unnamed} more`);
  // Each by itself, so that one long name does not shrink the others.
  return stack(texts.map((text) => lines(surface, [text], column, style)));
}
