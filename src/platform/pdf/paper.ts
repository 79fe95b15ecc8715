import { buffer } from 'node:stream/consumers';
import { sumBy } from 'es-toolkit';
import PDFDocument from 'pdfkit';
import { create as createQrCode } from 'qrcode';
import { loadFont } from './fonts';
import { respell, runsOf, type Run } from './lettering';
import type { PaperSize } from './paper-size';
import type { PrintedPdf } from './printed-pdf';

export const INK = { black: '#111111', grey: '#666666', rule: '#999999', shade: '#eeeeee' };
const MARGIN = 36;
const SMALLEST_SCALE = 0.7;
const RESPELT_NOTE =
  'Some letters cannot be printed here. They are spelt in Latin letters, in [square brackets].';
const graphemes = new Intl.Segmenter();

/** In points, from the page's top left. */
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

/** A PDF that is drawn on in boxes and single lines, in any of the scripts that the fonts hold. */
export class Paper {
  private readonly document: PDFKit.PDFDocument;
  private readonly fonts = new Set<string>();
  private readonly respelt = new Set<string>();
  private pageNeedsNote = false;

  constructor(size: PaperSize, title: string) {
    const options = {
      size: size.toUpperCase(),
      margin: 0,
      autoFirstPage: false,
      info: { Title: title },
    };
    this.document = new PDFDocument(options);
  }

  /** Gives the new page's area within its margins. */
  newPage(): Area {
    this.endPage();
    const { width, height } = this.document.addPage().page;
    return { x: MARGIN, y: MARGIN, width: width - 2 * MARGIN, height: height - 2 * MARGIN };
  }

  /** One line, centred in the area's height. It is shrunk to fit, and past that cut short. */
  write(written: string, area: Area, style: Style = {}): void {
    const { text, lacking } = respell(written);
    for (const word of lacking) this.respelt.add(word);
    this.pageNeedsNote ||= lacking.length > 0;
    const { bold = false, colour = INK.black, align = 'left', size: wanted = 10 } = style;
    const scale = Math.max(SMALLEST_SCALE, Math.min(1, area.width / this.widthOf(text, style)));
    const size = wanted * scale;
    const shown = this.cutToFit(text, area.width, { bold, size });
    const spare = area.width - this.widthOf(shown, { bold, size });
    let x = area.x + { left: 0, center: spare / 2, right: spare }[align];
    const baseline = area.y + area.height / 2 + size * 0.36;
    for (const run of runsOf(shown, bold)) {
      this.use(run, size)
        .fillColor(colour)
        .text(run.text, x, baseline, { lineBreak: false, baseline: 'alphabetic' });
      x += this.document.widthOfString(run.text);
    }
  }

  widthOf(text: string, { bold = false, size = 10 }: Style): number {
    return sumBy(runsOf(respell(text).text, bold), (run) =>
      this.use(run, size).widthOfString(run.text),
    );
  }

  shade({ x, y, width, height }: Area): void {
    this.document.rect(x, y, width, height).fill(INK.shade);
  }

  frame({ x, y, width, height }: Area, weight = 0.5): void {
    this.document
      .rect(x, y, width, height)
      .lineWidth(weight)
      .stroke(weight < 1 ? INK.rule : INK.black);
  }

  underline({ x, y, width, height }: Area, weight = 0.5): void {
    this.document.moveTo(x, y + height).lineTo(x + width, y + height);
    this.document.lineWidth(weight).stroke(weight < 1 ? INK.rule : INK.black);
  }

  /** The caller leaves white space around it. */
  qrCode(text: string, { x, y, width }: Area): void {
    const { modules } = createQrCode(text);
    this.document
      .save()
      .translate(x, y)
      .scale(width / modules.size);
    for (const [index, isDark] of modules.data.entries()) {
      if (isDark) this.document.rect(index % modules.size, Math.floor(index / modules.size), 1, 1);
    }
    this.document.fill('black').restore();
  }

  async finish(): Promise<PrintedPdf> {
    this.endPage();
    this.document.end();
    return { bytes: await buffer(this.document), respelt: [...this.respelt] };
  }

  private endPage(): void {
    if (!this.pageNeedsNote) return;
    this.pageNeedsNote = false;
    const { width, height } = this.document.page;
    const foot = { x: MARGIN, y: height - MARGIN + 2, width: width - 2 * MARGIN, height: 12 };
    this.write(RESPELT_NOTE, foot, { size: 8, colour: INK.grey });
  }

  private use({ font }: Run, size: number): PDFKit.PDFDocument {
    if (!this.fonts.has(font)) this.document.registerFont(font, loadFont(font));
    this.fonts.add(font);
    return this.document.font(font).fontSize(size);
  }

  /** A short remark in parentheses at the end is kept: it may be all that tells two texts apart. */
  private cutToFit(text: string, width: number, style: Style): string {
    if (this.widthOf(text, style) <= width + 0.01) return text;
    const [remark = ''] = / \([^()]{1,10}\)$/.exec(text) ?? [];
    const start = text.slice(0, text.length - remark.length);
    const letters = [...graphemes.segment(start)].map(({ segment }) => segment);
    const cut = (): string => `${letters.join('')}…${remark}`;
    while (letters.length > 1 && this.widthOf(cut(), style) > width) letters.pop();
    return cut();
  }
}

export function inset({ x, y, width, height }: Area, by: number): Area {
  return { x: x + by, y, width: width - 2 * by, height };
}
