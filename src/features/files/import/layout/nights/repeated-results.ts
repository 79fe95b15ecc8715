import { sum } from 'es-toolkit';
import { nameKey } from '../../../../players/name-keys';
import type { Line } from '../line';
import { isTotalAlone, scoresOf } from '../lines/line-scores';
import type { ReadSheet, ReadTable } from '../sheets/read-sheet';
import { filledIn } from '../tables/table';
import { namesStandings } from '../words/row-words';

// A workbook often has each night's games, and then a summary that repeats their totals.

const totalOf = (line: Line): number => sum(scoresOf(line).map((score) => score ?? NaN));
const playerOf = ({ texts }: Line): string => nameKey(texts.Player ?? '');

/** A table of totals with no date of its own is the standings, if it says so or adds up the rest. */
export function passOverStandings(sheets: ReadSheet[]): void {
  const tables = sheets.flatMap((read) => read.tables.map((table) => ({ read, table })));
  const isOpen = ({ lines, titleDate, hasOwnTitleDate }: ReadTable): boolean =>
    lines.length > 0 &&
    lines.every(
      (line) => isTotalAlone(line) && (!line.date || (line.date === titleDate && !hasOwnTitleDate)),
    );
  const open = tables.filter(({ table }) => isOpen(table));
  if (open.length === 0) return;
  const dated = tables.filter((each) => !open.includes(each) && each.table.lines.length > 0);
  if (dated.length === 0) return;

  const inFile = totalsByPlayer(dated.flatMap(({ table }) => table.lines));
  for (const { read, table } of open) {
    const inSheet = totalsByPlayer(
      dated.flatMap((each) => (each.read === read ? each.table.lines : [])),
    );
    const addsUp = (line: Line): boolean =>
      [inFile, inSheet].some((totals) => totals.get(playerOf(line)) === totalOf(line));
    const titles = [read.sheet.name ?? '', ...table.table.titles.flatMap(filledIn)];
    if (titles.some(namesStandings) || table.lines.filter(addsUp).length * 2 > table.lines.length) {
      passOver(read, table, table.lines);
    }
  }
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
      passOver(read, table, repeats);
    }
  }
}

function passOver(read: ReadSheet, table: ReadTable, lines: Line[]): void {
  if (lines.length === 0) return;
  const gone = new Set(lines);
  table.lines = table.lines.filter((line) => !gone.has(line));
  for (const { number } of lines) table.roles.set(number, 'summary');
  for (const { number } of table.lines) table.roles.set(number, 'data');
  const isFaulty = read.faults.length > 0 || read.tables.some(({ faults }) => faults.length > 0);
  if (!isFaulty && read.tables.every((each) => each.lines.length === 0)) read.unread = 'summary';
}
