import { chunk, range } from 'es-toolkit';
import { ROW_NAMES, ROWS, type Row } from '../../../domain/rules/rows';
import { incentiveOf, jackpotOf, type RuleSet } from '../../../domain/rules/rule-set';
import { boxValues } from '../../../domain/rules/scores/box-values';
import { Paper } from '../../../platform/pdf/paper';
import { INK, inset, type Area } from '../../../platform/pdf/surface';
import type { PaperSize } from '../../../platform/pdf/paper-size';
import type { PrintedPdf } from '../../../platform/pdf/printed-pdf';

const HEAD_HEIGHT = 92;
const QR_SIZE = 76;
const GAP = 16;
const CARDS_ON_A_PAGE = 4;
const NOTE = { size: 7.5, colour: INK.grey };

export interface BlankPad {
  game: number;
  table: number;
  /** An empty name leaves room to write one. */
  names: string[];
  link: string | null;
}

export interface PadRun {
  title: string;
  subtitle: string;
  rules: RuleSet;
  pads: BlankPad[];
}

/** With one box a row, two pads share a page. With more, a pad has a page and each player a card on it. */
export function printPads(size: PaperSize, run: PadRun): Promise<PrintedPdf> {
  const paper = new Paper(size, `${run.title}: score pads`);
  if (run.rules.boxesPerRow === 1) {
    for (const pair of chunk(run.pads, 2)) {
      const halves = divide(paper.newPage(), 1, 2, 2 * GAP);
      for (const [index, pad] of pair.entries())
        drawColumns(paper, drawHead(paper, halves[index]!, run, pad), run.rules, pad);
    }
    return paper.finish();
  }
  for (const pad of run.pads) {
    for (const names of chunk(pad.names, CARDS_ON_A_PAGE)) {
      const quarters = divide(drawHead(paper, paper.newPage(), run, pad), 2, 2, GAP);
      for (const [index, name] of names.entries())
        drawCard(paper, quarters[index]!, run.rules, name);
    }
  }
  return paper.finish();
}

/** Equal parts, row by row. */
function divide(area: Area, across: number, down: number, gap = 0): Area[] {
  const width = (area.width - gap * (across - 1)) / across;
  const height = (area.height - gap * (down - 1)) / down;
  return range(across * down).map((index) => ({
    x: area.x + (index % across) * (width + gap),
    y: area.y + Math.floor(index / across) * (height + gap),
    width,
    height,
  }));
}

function splitAt(area: Area, width: number): [Area, Area] {
  return [
    { ...area, width },
    { ...area, x: area.x + width, width: area.width - width },
  ];
}

/** Gives the area that is left below it. */
function drawHead(paper: Paper, area: Area, { title, subtitle }: PadRun, pad: BlankPad): Area {
  const line = (top: number, height: number): Area => ({
    ...area,
    y: area.y + top,
    height,
    width: area.width - 2 * QR_SIZE - GAP,
  });
  paper.write(`Table ${pad.table} · Game ${pad.game}`, line(0, 26), { size: 20, bold: true });
  paper.write(title, line(27, 16), { size: 12 });
  paper.write(subtitle, line(43, 14), { size: 9, colour: INK.grey });
  paper.write('Scorer', line(64, 14), { size: 9, colour: INK.grey });
  paper.underline({ ...line(62, 14), x: area.x + 34, width: 170 });
  if (pad.link) {
    const code = { x: area.x + area.width - QR_SIZE, y: area.y, width: QR_SIZE, height: QR_SIZE };
    paper.qrCode(pad.link, code);
    const caption = {
      ...code,
      x: code.x - QR_SIZE - GAP / 2,
      y: code.y + QR_SIZE - 10,
      height: 10,
    };
    paper.write('Scan to keep score', caption, { ...NOTE, align: 'right' });
  }
  return { ...area, y: area.y + HEAD_HEIGHT, height: area.height - HEAD_HEIGHT };
}

function drawColumns(paper: Paper, area: Area, rules: RuleSet, { names }: BlankPad): void {
  const labels = [
    ...ROWS.map((row) => [ROW_NAMES[row], whatItHolds(rules, row)]),
    ['Half Time', 'score after six turns'],
    ['Total', ''],
  ];
  for (const [index, strip] of divide(area, 1, labels.length + 1).entries()) {
    const [labelArea, boxes] = splitAt(strip, 104);
    const [label, note] = labels[index - 1] ?? [];
    if (!label || label === 'Half Time') paper.shade(strip);
    if (label) drawLabel(paper, labelArea, label, note);
    for (const [seat, box] of divide(boxes, names.length, 1).entries()) {
      paper.frame(box);
      if (!label)
        paper.write(names[seat]!, inset(box, 3), { size: 11, bold: true, align: 'center' });
    }
    paper.frame(strip, label === 'Total' ? 1 : 0.5);
  }
  paper.frame(area, 1);
}

function drawCard(paper: Paper, area: Area, rules: RuleSet, name: string): void {
  const hasPoints = rules.measure === 'points';
  const boxes = range(1, rules.boxesPerRow + 1).map(String);
  const headings = [
    ...boxes,
    ...(rules.jackpots.length > 0 ? ['Jackpot'] : []),
    'Sum',
    ...(hasPoints ? ['Points'] : []),
  ];
  const lines = [
    ...ROWS.map((row) => ({
      label: ROW_NAMES[row],
      note: whatItEarns(rules, row),
      isOpen: (heading: string) => heading !== 'Jackpot' || Boolean(jackpotOf(rules, row)),
    })),
    ...(rules.guessPoints > 0
      ? [
          {
            label: 'Guess',
            note: `right: ${rules.guessPoints}`,
            isOpen: (heading: string) => ['1', 'Points'].includes(heading),
          },
        ]
      : []),
    ...(rules.bands.length > 0
      ? [{ label: 'Band', note: 'by the score', isOpen: (heading: string) => heading === 'Points' }]
      : []),
    { label: 'Total', note: '', isOpen: (heading: string) => ['Sum', 'Points'].includes(heading) },
  ];
  const [nameStrip, headingStrip, ...strips] = divide(area, 1, lines.length + 2);
  const cellsOf = (strip: Area): Area[] => divide(splitAt(strip, 58)[1], headings.length, 1);

  paper.write(name, inset(nameStrip!, 4), { size: 13, bold: true });
  paper.underline(nameStrip!, 1);
  for (const [index, cell] of cellsOf(headingStrip!).entries()) {
    paper.write(headings[index]!, inset(cell, 1), { ...NOTE, align: 'center' });
  }
  for (const [index, { label, note, isOpen }] of lines.entries()) {
    const strip = strips[index]!;
    drawLabel(paper, splitAt(strip, 58)[0], label, note);
    for (const [column, cell] of cellsOf(strip).entries()) {
      const heading = headings[column]!;
      if (!isOpen(heading)) paper.shade(cell);
      paper.frame(cell);
      const jackpot = heading === 'Jackpot' && ROWS[index] && jackpotOf(rules, ROWS[index]);
      if (jackpot)
        paper.write(`${jackpot.minimum}+ ±${jackpot.stake}`, inset({ ...cell, height: 8 }, 1), {
          ...NOTE,
          size: 5.5,
        });
    }
    paper.frame(strip);
  }
  paper.frame(area, 1);
}

function drawLabel(paper: Paper, area: Area, label: string, note = ''): void {
  const room = inset(area, 4);
  paper.write(label, note ? { ...room, y: room.y + 1, height: room.height * 0.58 } : room, {
    bold: true,
  });
  paper.write(note, { ...room, y: room.y + room.height * 0.52, height: room.height * 0.42 }, NOTE);
}

function whatItHolds(rules: RuleSet, row: Row): string {
  const values = boxValues(rules, row).slice(1);
  return values.length <= 5 ? values.join(', ') : `${values[0]} to ${values.at(-1)}`;
}

function whatItEarns(rules: RuleSet, row: Row): string {
  if (row === 'balut' && rules.balutPoints.length > 0) return rules.balutPoints.join(', ');
  const incentive = incentiveOf(rules, row);
  if (!incentive) return '';
  return `${incentive.target === null ? 'all four' : `${incentive.target}+`}: ${incentive.points}`;
}
