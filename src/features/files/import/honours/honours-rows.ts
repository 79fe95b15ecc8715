import { forEachInSlices } from '../../../../platform/threads/in-slices';
import { refuseOverCapacity } from '../../../clubs/capacity';
import { memberNo as memberNoKind } from '../../../players/players.dto';
import {
  isSeason,
  readBoardYear,
  YEAR_FORMS,
  type BoardYear,
} from '../../../results/past-winners/board-year';
import type { NamedRow } from '../plan/names/named-row';
import { clip } from '../layout/file-fault';
import { Cells } from '../read/cells';
import type { Faults } from '../read/faults';
import type { Line } from '../layout/line';
import { saysNoWinner, winnersIn } from './winner-names';

const DITTO = /^(["”〃]|''|-["”]-|ditto|do\.|same)$/i;
const FIGURE = /^[\d.,]+$/;

/** One winner. A line with joint winners gives several. */
export interface HonoursRow extends NamedRow, BoardYear {
  /** Null for the Shield. */
  trophy: string | null;
}

export interface HonoursRows {
  rows: HonoursRow[];
  idleRows: number;
  notes: string[];
}

/** The trophies are as the file names them. */
export async function readHonoursRows(
  lines: Line[],
  isKnown: (name: string) => boolean,
  faults: Faults,
): Promise<HonoursRows> {
  const all = lines.map((line) => new Cells(line, faults));
  let withWinner = 0;
  await forEachInSlices(all, (cells) => {
    const typed = cells.raw('Player');
    if (typed !== null && !saysNoWinner(typed)) withWinner++;
  });
  refuseOverCapacity('past winners', withWinner);
  let hasSeasons = false;
  await forEachInSlices(all, (cells) => (hasSeasons ||= isSeason(cells.raw('Year') ?? '')));

  const read: HonoursRows = { rows: [], idleRows: 0, notes: [] };
  await forEachInSlices(all, (cells) => {
    const { line } = cells;
    const typed = cells.raw('Player');
    if (typed === null || saysNoWinner(typed)) {
      if (typed) read.notes.push(`Row ${line.number}: "${clip(typed)}" is read as no winner.`);
      read.idleRows++;
      return;
    }
    if (FIGURE.test(typed)) return cells.fault('Player', `${clip(typed)} is a figure, not a name.`);
    const when = readYear(cells, hasSeasons);
    const trophy = readText(cells, 'Trophy');
    const winner = readText(cells, 'Player');
    const memberNo = cells.text('Member No', memberNoKind);
    if (!when || !trophy || !winner || cells.isFaulty) return;

    const names = memberNo ? [winner] : winnersIn(winner, isKnown);
    if (names.length > 1) {
      read.notes.push(`Row ${line.number}: "${winner}" is read as ${names.length} joint winners.`);
    }
    read.rows.push(...names.map((name) => ({ line, ...when, trophy, name, memberNo })));
  });
  return read;
}

function readYear(cells: Cells, hasSeasons: boolean): BoardYear | null {
  const typed = cells.raw('Year');
  if (typed === null) return cells.fault('Year', 'The year is missing.');
  const when = readBoardYear(hasSeasons ? asSeasonAgain(typed) : typed);
  return when ?? cells.fault('Year', `Year must be ${YEAR_FORMS}, not "${clip(typed)}".`);
}

/** A spreadsheet takes the season 2003/04 for April 2003, and stores the first of that month. */
function asSeasonAgain(typed: string): string {
  const season = typed.replace(/^(\d{4})-(\d\d)-01$/, '$1/$2');
  return isSeason(season) ? season : typed;
}

function readText(cells: Cells, heading: 'Trophy' | 'Player'): string | null {
  const typed = cells.raw(heading);
  if (typed === null) return cells.fault(heading, 'The trophy is missing. It can be "Shield".');
  if (DITTO.test(typed)) return cells.fault(heading, 'Write the name in place of the ditto mark.');
  return cells.text(heading);
}
