import type { Row } from '../../../../../platform/sheets/sheet';
import type { Line } from '../line';
import type { DraftLine } from '../lines/given-date';
import { isTotalAlone } from '../lines/line-scores';
import type { ReadSheet, ReadTable } from '../sheets/read-sheet';
import { filledIn } from '../tables/table';
import { namesOtherFigures } from '../words/summary-words';
import { namesStandings } from '../words/title-words';
import { hasTotalsAlone, markIfAllSummary, passOver, playerOf, totalOf } from './passing-over';

/** A grid of fees or places looks just like one of totals, but for its title. */
export function passOverOtherFigures(sheets: ReadSheet[]): void {
  const isOther = ({ sheet }: ReadSheet, read: ReadTable): boolean => {
    const titles = [sheet.name ?? '', ...read.table.titles.slice(-1).flatMap(filledIn)];
    return (
      read.groupDates.length > 0 &&
      hasTotalsAlone(read) &&
      !isMarked(sheet, read) &&
      titles.some(namesOtherFigures)
    );
  };
  const hasResults = (read: ReadSheet): boolean =>
    read.tables.some((table) => table.lines.length > 0 && !isOther(read, table));
  if (!sheets.some(hasResults)) return;
  for (const read of sheets) {
    const others = read.tables.filter((table) => isOther(read, table));
    for (const table of others) {
      passOver(read, table, table.lines);
      table.faults = [];
    }
    if (others.length > 0) markIfAllSummary(read);
  }
}

/** A table of totals with no date of its own is the standings, if it says so or adds up the rest. */
export function passOverStandings(sheets: ReadSheet[]): void {
  const datedIn = ({ tables }: ReadSheet): Line[] =>
    tables.flatMap((table) => (mayBeStandings(table) ? [] : table.lines));
  if (!sheets.some(({ tables }) => tables.some(mayBeStandings))) return;
  const inFile = totalsByPlayer(sheets.flatMap(datedIn));
  if (inFile.size === 0) return;

  for (const read of sheets) {
    const inSheet = totalsByPlayer(datedIn(read));
    const addsUp = (line: Line): boolean =>
      [inFile, inSheet].some((totals) => totals.get(playerOf(line)) === totalOf(line));
    for (const table of read.tables.filter(mayBeStandings)) {
      const titles = [read.sheet.name ?? '', ...table.table.titles.flatMap(filledIn)];
      const isStandings =
        titles.some(namesStandings) || table.lines.filter(addsUp).length * 2 > table.lines.length;
      if (isStandings && !isMarked(read.sheet, table)) passOver(read, table, table.lines);
    }
    markIfAllSummary(read);
  }
}

function mayBeStandings({ lines, titleDate, hasOwnTitleDate }: ReadTable): boolean {
  const isUndated = ({ date }: DraftLine): boolean =>
    !date || (date === titleDate && !hasOwnTitleDate);
  return lines.length > 0 && lines.every((line) => isTotalAlone(line) && isUndated(line));
}

/** The secretary has a table read by marking its headings, or any of its rows. */
function isMarked({ choices }: ReadSheet['sheet'], { table }: ReadTable): boolean {
  const isChosen = ({ number }: Row): boolean =>
    choices.headingRows.has(number) || choices.dataRows.has(number);
  return table.headings.some(isChosen) || table.body.some(isChosen);
}

function totalsByPlayer(lines: Line[]): Map<string, number> {
  const totals = new Map<string, number>();
  for (const line of lines)
    totals.set(playerOf(line), (totals.get(playerOf(line)) ?? 0) + totalOf(line));
  return totals;
}
