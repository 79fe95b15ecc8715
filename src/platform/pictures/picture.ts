import { memoize, round } from 'es-toolkit';
import type { GlyphRun } from 'fontkit';
import { openFont, SANS_BOLD } from '../pdf/fonts';
import type { Run } from '../pdf/lettering';
import { Surface, type Area, type Pen, type Placement } from '../pdf/surface';

/** Only the Latin font has a bold. The others get an outline this thick, in ems. */
const EMBOLDENING = 0.028;

/**
 * An SVG whose text is outlines from the bundled fonts. So it needs no font of the system's, and no
 * user's text gets into its markup.
 */
export class Picture extends Surface {
  private readonly elements: string[] = [];
  private readonly gradients: string[] = [];
  private readonly layOut = memoize(({ font, text }: Run) => openFont(font).layout(text), {
    getCacheKey: ({ font, text }: Run) => `${font} ${text}`,
  });

  constructor(private readonly width: number) {
    super({ dropsEmoji: true });
  }

  box(area: Area, colour: string, radius = 0): void {
    this.elements.push(`<rect ${placed(area)} rx="${radius}" fill="${colour}"/>`);
  }

  shape(path: string, { x, y, scale }: Placement, colour: string): void {
    const transform = `translate(${x} ${y}) scale(${scale})`;
    this.elements.push(`<path d="${path}" transform="${transform}" fill="${colour}"/>`);
  }

  image(png: Uint8Array, area: Area): void {
    const data = Buffer.from(png).toString('base64');
    this.elements.push(`<image ${placed(area)} href="data:image/png;base64,${data}"/>`);
  }

  /** A colour that passes into another: from the top down, or from the middle out. */
  gradient(kind: 'linear' | 'radial', from: string, to: string): string {
    const id = `gradient${this.gradients.length}`;
    const direction = kind === 'linear' ? 'x2="0" y2="1"' : '';
    const stops = `<stop stop-color="${from}"/><stop offset="1" stop-color="${to}"/>`;
    this.gradients.push(`<${kind}Gradient id="${id}" ${direction}>${stops}</${kind}Gradient>`);
    return `url(#${id})`;
  }

  /** The height comes last, since it follows from what was drawn. */
  finish(height: number, background: string): string {
    return [
      `<svg xmlns="http://www.w3.org/2000/svg" width="${this.width}" height="${Math.ceil(height)}">`,
      `<defs>${this.gradients.join('')}</defs>`,
      `<rect width="100%" height="100%" fill="${background}"/>`,
      ...this.elements,
      '</svg>',
    ].join('\n');
  }

  protected drawRun(run: Run, { x, y, size, bold, colour }: Pen): void {
    const { unitsPerEm } = openFont(run.font);
    const path = outlineOf(this.layOut(run));
    const scale = size / unitsPerEm;
    const transform = `translate(${round(x, 2)} ${round(y, 2)}) scale(${scale} ${-scale})`;
    const stroke =
      bold && run.font !== SANS_BOLD
        ? `stroke="${colour}" stroke-width="${EMBOLDENING * unitsPerEm}" stroke-linejoin="round"`
        : '';
    this.elements.push(`<path d="${path}" transform="${transform}" fill="${colour}" ${stroke}/>`);
  }

  protected widthOfRun(run: Run, size: number): number {
    return (this.layOut(run).advanceWidth * size) / openFont(run.font).unitsPerEm;
  }
}

/** One path, in the font's own units, which count upwards. */
function outlineOf({ glyphs, positions }: GlyphRun): string {
  let [path, x] = ['', 0];
  for (const [index, glyph] of glyphs.entries()) {
    const { xOffset, yOffset, xAdvance } = positions[index]!;
    path += glyph.path.translate(x + xOffset, yOffset).toSVG();
    x += xAdvance;
  }
  return path;
}

function placed({ x, y, width, height }: Area): string {
  return `x="${x}" y="${y}" width="${width}" height="${height}"`;
}
