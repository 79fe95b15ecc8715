import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { create as createQrCode } from 'qrcode';
import { loadFont } from './fonts';
import type { Run } from './lettering';
import type { PaperSize } from './paper-size';
import type { PrintedPdf } from './printed-pdf';
import { INK, Surface, type Area, type Pen, type Placement, type Style } from './surface';

const MARGIN = 36;
const RESPELT_NOTE =
  'Some letters cannot be printed here. They are spelt in Latin letters, in [square brackets].';

/** A PDF, page after page. */
export class Paper extends Surface {
  private readonly document: PDFKit.PDFDocument;
  private readonly fonts = new Set<string>();
  private readonly respelt = new Set<string>();
  private pageNeedsNote = false;

  constructor(size: PaperSize, title: string, { dropsEmoji = false } = {}) {
    super({ dropsEmoji });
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

  override writeLines(lines: string[], area: Area, style?: Style): void {
    for (const word of lines.flatMap((line) => this.spell(line).lacking)) {
      this.respelt.add(word);
      this.pageNeedsNote = true;
    }
    super.writeLines(lines, area, style);
  }

  box({ x, y, width, height }: Area, colour: string, radius = 0): void {
    if (radius > 0) this.document.roundedRect(x, y, width, height, radius);
    else this.document.rect(x, y, width, height);
    this.document.fill(colour);
  }

  shape(path: string, { x, y, scale }: Placement, colour: string): void {
    this.document.save().translate(x, y).scale(scale).path(path).fill(colour).restore();
  }

  image(png: Uint8Array, { x, y, width, height }: Area): void {
    this.document.image(Buffer.from(png), x, y, {
      fit: [width, height],
      align: 'center',
      valign: 'center',
    });
  }

  shade(area: Area): void {
    this.box(area, INK.shade);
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

  protected drawRun(run: Run, { x, y, size, colour }: Pen): void {
    this.use(run, size)
      .fillColor(colour)
      .text(run.text, x, y, { lineBreak: false, baseline: 'alphabetic' });
  }

  protected widthOfRun(run: Run, size: number): number {
    return this.use(run, size).widthOfString(run.text);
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
}
