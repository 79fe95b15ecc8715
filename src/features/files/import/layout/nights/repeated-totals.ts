import { groupBy, partition } from 'es-toolkit';
import type { FileFault } from '../file-fault';
import type { Line } from '../line';
import type { ReadSheet, ReadTable } from '../sheets/read-sheet';
import { hasTotalsAlone, markIfAllSummary, passOver, playerOf, totalOf } from './passing-over';

interface NightTotal {
  total: number;
  tournament?: string;
}

/** A night's totals, where another table has that night too, are only checked against it. */
export function checkRepeatedTotals(sheets: ReadSheet[]): void {
  const tables = sheets.flatMap((read) => read.tables.map((table) => ({ read, table })));
  const [ofTotals, ofGames] = partition(tables, ({ table }) => hasTotalsAlone(table));
  if (tables.length < 2 || ofTotals.length === 0) return;

  const known = new Map<string, NightTotal>();
  const learn = ({ lines }: ReadTable): void => {
    for (const line of lines.filter(({ texts }) => texts.Date)) {
      const total = (known.get(keyOf(line))?.total ?? 0) + totalOf(line);
      known.set(keyOf(line), { total, tournament: line.texts.Tournament });
    }
  };
  for (const { table } of ofGames) learn(table);
  // The table that says more is the one that stays.
  const detailOf = ({ lines: [line] }: ReadTable): number =>
    Number(!!line!.texts.Tournament) + Number(!!line!.texts.Games);
  for (const { read, table } of ofTotals.toSorted(
    (a, b) => detailOf(b.table) - detailOf(a.table),
  )) {
    const nights = groupBy(table.lines, ({ texts }) => `${texts.Date} ${texts.Tournament}`);
    const repeats = Object.values(nights).flatMap((night) => repeatsIn(night, known));
    read.faults.push(...repeats.flatMap((line) => differenceIn(line, known.get(keyOf(line))!)));
    passOver(read, table, repeats);
    learn(table);
  }
  for (const read of sheets) markIfAllSummary(read);
}

function keyOf(line: Line): string {
  return `${line.texts.Date} ${line.texts['Member No']} ${playerOf(line)}`;
}

/** Under another name, it is the same night only if most of its totals are. */
function repeatsIn(night: Line[], known: Map<string, NightTotal>): Line[] {
  const shared = night.filter((line) => known.has(keyOf(line)));
  const isEqual = (line: Line): boolean => known.get(keyOf(line))!.total === totalOf(line);
  const isSameName = (line: Line): boolean =>
    known.get(keyOf(line))!.tournament === line.texts.Tournament;
  return shared.filter(isEqual).length * 2 > night.length ? shared : shared.filter(isSameName);
}

function differenceIn(line: Line, { total }: NightTotal): FileFault[] {
  const stated = totalOf(line);
  if (stated === total || Number.isNaN(stated + total)) return [];
  const { label, column } = line.shape.sources.Total!;
  const reason = `The total is ${stated}, but another table gives ${line.texts.Player} ${total} for that night.`;
  return [{ row: line.number, column: label, columnNumber: column, reason }];
}
