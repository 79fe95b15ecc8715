import { sumBy } from 'es-toolkit';
import { respell, runsOf, type Run } from './lettering';

export const INK = { black: '#111111', grey: '#666666', rule: '#999999', shade: '#eeeeee' };
const SMALLEST_SCALE = 0.7;
/** A phrase is shrunk this far sooner than broken in two. */
const SMALLEST_ON_ONE_LINE = 0.88;
const MOST_LINES = 4;
const EMOJI =
  /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}](\u200d|\ufe0f)*/gu;
const graphemes = new Intl.Segmenter();

/** From the top left: in points on paper, and in pixels in a picture. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Style {
  size?: number;
  bold?: boolean;
  colour?: string;
  align?: 'left' | 'center' | 'right';
}

/** Where a run's baseline begins, and how it is set. */
export interface Pen {
  x: number;
  y: number;
  size: number;
  bold: boolean;
  colour: string;
}

/** Where a path's origin goes, and what its units are multiplied by. */
export interface Placement {
  x: number;
  y: number;
  scale: number;
}

/** What is drawn on in boxes and single lines, in any of the scripts that the fonts hold. */
export abstract class Surface {
  constructor(private readonly options: { dropsEmoji: boolean }) {}

  abstract box(area: Area, colour: string, radius?: number): void;

  /** Fills a path that is written as in SVG. */
  abstract shape(path: string, at: Placement, colour: string): void;

  /** As large as fits, in the middle of the area. */
  abstract image(png: Uint8Array, area: Area): void;

  protected abstract drawRun(run: Run, pen: Pen): void;

  protected abstract widthOfRun(run: Run, size: number): number;

  /** One line, centred in the area's height. It is shrunk to fit, and past that cut short. */
  write(text: string, area: Area, style: Style = {}): void {
    this.writeLines([text], area, style);
  }

  /** The lines share the area's height, and are all shrunk alike. */
  writeLines(lines: string[], area: Area, style: Style = {}): void {
    const { bold = false, colour = INK.black, align = 'left' } = style;
    const size = this.sizeToFit(lines, area.width, style);
    for (const [index, line] of lines.entries()) {
      const shown = this.cutToFit(this.spell(line).text, area.width, { bold, size });
      const spare = area.width - this.widthOf(shown, { bold, size });
      let x = area.x + { left: 0, center: spare / 2, right: spare }[align];
      const y = area.y + (area.height * (index + 0.5)) / lines.length + size * 0.36;
      for (const run of runsOf(shown, bold)) {
        this.drawRun(run, { x, y, size, bold, colour });
        x += this.widthOfRun(run, size);
      }
    }
  }

  sizeToFit(lines: string[], width: number, style: Style): number {
    const widest = Math.max(0, ...lines.map((line) => this.widthOf(line, style)));
    return (style.size ?? 10) * Math.max(SMALLEST_SCALE, Math.min(1, width / widest));
  }

  widthOf(text: string, { bold = false, size = 10 }: Style): number {
    return sumBy(runsOf(this.spell(text).text, bold), (run) => this.widthOfRun(run, size));
  }

  /** Gathers whole parts into lines, with spaces between. What `mostLines` cannot hold is left out. */
  wrap(parts: string[], width: number, style: Style, mostLines = Infinity): string[][] {
    const lines: string[][] = [];
    for (const part of parts) {
      const line = lines.at(-1);
      if (line && this.widthOf([...line, part].join(' '), style) <= width) line.push(part);
      else if (lines.length < mostLines) lines.push([part]);
      else break;
    }
    return lines;
  }

  /** One line where that nearly fits, and otherwise the two that are most alike in width. */
  inTwoLines(text: string, width: number, style: Style): string[] {
    const words = text.match(/\([^()]*\)(?!\S)|\S+/g) ?? [];
    let best = { lines: [text], width: this.widthOf(text, style) };
    if (best.width * SMALLEST_ON_ONE_LINE <= width) return best.lines;
    for (let split = 1; split < words.length; split++) {
      const lines = [words.slice(0, split).join(' '), words.slice(split).join(' ')];
      const widest = Math.max(...lines.map((line) => this.widthOf(line, style)));
      if (widest < best.width) best = { lines, width: widest };
    }
    return best.lines;
  }

  /** Two lines where they hold the text uncut, and otherwise a few, broken after hyphens too. */
  inUncutLines(text: string, width: number, style: Style): string[] {
    const fits = (line: string): boolean => this.widthOf(line, style) * SMALLEST_SCALE <= width;
    const two = this.inTwoLines(text, width, style);
    if (two.every(fits)) return two;
    const lines: string[] = [];
    for (const part of text.match(/\s*(\([^()]*\)\S*|[^\s-]*-+|\S+)/g) ?? []) {
      const longer = `${lines.at(-1)}${part}`;
      const joins = lines.length === MOST_LINES || (lines.length > 0 && fits(longer));
      if (joins) lines[lines.length - 1] = longer;
      else lines.push(part.trimStart());
    }
    return lines;
  }

  /** The text in letters that the fonts hold. An emoji that is all of a name is always spelt. */
  protected spell(written: string): ReturnType<typeof respell> {
    if (!this.options.dropsEmoji) return respell(written);
    const plain = written.replace(EMOJI, '').replace(/ +(?=[ ,])/g, '');
    return respell(plain.trim() || written);
  }

  /** A short remark in parentheses at the end is kept: it may be all that tells two texts apart. */
  private cutToFit(text: string, width: number, style: Style): string {
    if (this.widthOf(text, style) <= width + 0.01) return text;
    const [remark = ''] = / \([^()]{1,10}\),?$/.exec(text) ?? [];
    const start = text.slice(0, text.length - remark.length);
    const letters = [...graphemes.segment(start)].map(({ segment }) => segment);
    const cut = (count: number): string =>
      `${letters.slice(0, count).join('').trimEnd()}…${remark}`;
    let [fitting, tooMany] = [1, letters.length];
    while (tooMany - fitting > 1) {
      const count = Math.floor((fitting + tooMany) / 2);
      if (this.widthOf(cut(count), style) <= width) fitting = count;
      else tooMany = count;
    }
    return cut(fitting);
  }
}

export function inset({ x, y, width, height }: Area, by: number): Area {
  return { x: x + by, y, width: width - 2 * by, height };
}
