import type { Pixels } from './read-picture';

const BACKINGS = { light: '#fffdf7', dark: '#17402f' };

/** Brightness, of 255, beyond which a colour is lost on the pages' green, or on white paper. */
const LOST = { below: 105, above: 228 };
/** A picture needs a backing once this much of its outline would be lost. */
const MOST_LOST_SHARE = 0.1;
/** One that fills this much of its box has a ground of its own, as a saved crest has. */
const OWN_GROUND_SHARE = 0.96;

/**
 * The colour to put behind a picture with a transparent ground, so that it shows on any page.
 * Null where it shows by itself. Its outline decides, since only that touches the page.
 */
export function backingFor({ data, info: { width, height } }: Pixels): string | null {
  const isInk = (x: number, y: number): boolean =>
    x >= 0 && x < width && y >= 0 && y < height && data[(y * width + x) * 4 + 3]! >= 128;
  const outline: number[] = [];
  let inked = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!isInk(x, y)) continue;
      inked++;
      const isInside = isInk(x - 1, y) && isInk(x + 1, y) && isInk(x, y - 1) && isInk(x, y + 1);
      if (!isInside) outline.push(brightnessAt(data, (y * width + x) * 4));
    }
  }
  if (inked >= width * height * OWN_GROUND_SHARE) return null;
  const dark = outline.filter((brightness) => brightness < LOST.below).length;
  const light = outline.filter((brightness) => brightness > LOST.above).length;
  if (Math.max(dark, light) < outline.length * MOST_LOST_SHARE) return null;
  return dark >= light ? BACKINGS.light : BACKINGS.dark;
}

function brightnessAt(data: Buffer, at: number): number {
  return 0.299 * data[at]! + 0.587 * data[at + 1]! + 0.114 * data[at + 2]!;
}
