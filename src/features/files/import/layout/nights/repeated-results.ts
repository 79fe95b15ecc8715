import { sum } from 'es-toolkit';
import { nameKey } from '../../../../players/name-keys';
import type { Line } from '../line';
import type { DraftLine } from '../lines/given-date';
import { isTotalAlone, scoresOf } from '../lines/line-scores';
import type { ReadSheet, ReadTable } from '../sheets/read-sheet';
import { filledIn } from '../tables/table';
import { namesOtherFigures, namesStandings } from '../words/row-words';

// A workbook often has each night's games, and then a summary that repeats their totals.

const totalOf = (line: Line): number => sum(scoresOf(line).map((score) => score ?? NaN));
const playerOf = ({ texts }: Line): string => nameKey(texts.Player ?? '');

/** A grid of fees or places looks just like one of totals, but for its title. */
export function passOverOtherFigures(sheets: ReadSheet[]): void {
  const isOther = ({ sheet }: ReadSheet, { table }: ReadTable): boolean =>
    [sheet.name ?? '', ...table.titles.slice(-1).flatMap(filledIn)].some(namesOtherFigures);
  if (
    !sheets.some((read) =>
      read.tables.some((table) => table.lines.length > 0 && !isOther(read, table)),
    )
  )
    return;
  for (const read of sheets) {
    const others = read.tables.filter((table) => isOther(read, table));
    for (const table of others) {
      passOver(table, table.lines);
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
      if (isStandings) passOver(table, table.lines);
    }
    markIfAllSummary(read);
  }
}

function mayBeStandings({ lines, titleDate, hasOwnTitleDate }: ReadTable): boolean {
  const isUndated = ({ date }: DraftLine): boolean =>
    !date || (date === titleDate && !hasOwnTitleDate);
  return lines.length > 0 && lines.every((line) => isTotalAlone(line) && isUndated(line));
}

function totalsByPlayer(lines: Line[]): Map<string, number> {
  const totals = new Map<string, number>();
  for (const line of lines)
    totals.set(playerOf(line), (totals.get(playerOf(line)) ?? 0) + totalOf(line));
  return totals;
}

/** A night's total, where another table has its games, is only checked against them. */
export function checkRepeatedTotals(sheets: ReadSheet[]): void {
  const tables = sheets.flatMap(({ tables }) => tables);
  const hasTotals = (table: ReadTable): boolean =>
    table.lines.length > 0 && table.lines.every(isTotalAlone);
  if (tables.length < 2 || !tables.some(hasTotals)) return;
  const keyOf = (line: Line): string =>
    `${line.texts.Date} ${line.texts['Member No']} ${playerOf(line)}`;

  const ofGames = new Map<string, { total: number; tournament?: string }>();
  for (const line of tables.flatMap((table) => (hasTotals(table) ? [] : table.lines))) {
    const total = (ofGames.get(keyOf(line))?.total ?? 0) + totalOf(line);
    if (line.texts.Date) ofGames.set(keyOf(line), { total, tournament: line.texts.Tournament });
  }
  for (const read of sheets) {
    for (const table of read.tables.filter(hasTotals)) {
      const repeats = table.lines.filter((line) => {
        const games = ofGames.get(keyOf(line));
        return (
          games && (games.total === totalOf(line) || games.tournament === line.texts.Tournament)
        );
      });
      for (const line of repeats) {
        const [stated, { total }] = [totalOf(line), ofGames.get(keyOf(line))!];
        if (stated === total || Number.isNaN(stated + total)) continue;
        const { label, column } = line.shape.sources.Total!;
        const reason = `The total is ${stated}, but ${line.texts.Player}'s games of that night add up to ${total}.`;
        read.faults.push({ row: line.number, column: label, columnNumber: column, reason });
      }
      passOver(table, repeats);
    }
    markIfAllSummary(read);
  }
}

function passOver(table: ReadTable, lines: Line[]): void {
  if (lines.length === 0) return;
  const gone = new Set(lines);
  table.lines = table.lines.filter((line) => !gone.has(line));
  for (const { number } of lines) table.roles.set(number, 'summary');
  for (const { number } of table.lines) table.roles.set(number, 'data');
}

function markIfAllSummary(read: ReadSheet): void {
  const { tables, faults } = read;
  const isSpent = tables.every((table) => table.lines.length + table.faults.length === 0);
  const hasSummary = tables.some(({ roles }) => [...roles.values()].includes('summary'));
  if (isSpent && hasSummary && faults.length === 0) read.unread = 'summary';
}
