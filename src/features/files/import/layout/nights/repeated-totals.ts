import { groupBy, partition, sumBy } from 'es-toolkit';
import type { FileFault } from '../file-fault';
import type { Line } from '../line';
import type { ReadSheet, ReadTable } from '../sheets/read-sheet';
import { hasTotalsAlone, markIfAllSummary, passOver, playerOf, totalOf } from './passing-over';

interface NightTotal {
  total: number;
  tournament?: string;
  memberNo?: string;
}

/** What the tables so far give each name on each date. A day can have two events, and a name two players. */
class NightTotals {
  private readonly byDateAndName = new Map<string, NightTotal[]>();

  add(line: Line): void {
    const { Tournament: tournament, 'Member No': memberNo } = line.texts;
    const all = this.of(line);
    const own = all.find((each) => each.tournament === tournament && each.memberNo === memberNo);
    if (own) own.total += totalOf(line);
    else
      this.byDateAndName.set(keyOf(line), [...all, { total: totalOf(line), tournament, memberNo }]);
  }

  of(line: Line): NightTotal[] {
    return this.byDateAndName.get(keyOf(line)) ?? [];
  }

  /** With one event's total, or with the day's. */
  agrees(line: Line): boolean {
    const [all, stated] = [this.of(line), totalOf(line)];
    return all.some(({ total }) => total === stated) || sumBy(all, ({ total }) => total) === stated;
  }
}

function keyOf(line: Line): string {
  return `${line.texts.Date} ${playerOf(line)}`;
}

/** A night's totals, where another table has that night too, are only checked against it. */
export function checkRepeatedTotals(sheets: ReadSheet[]): void {
  const tables = sheets.flatMap((read) => read.tables.map((table) => ({ read, table })));
  const [ofTotals, ofGames] = partition(tables, ({ table }) => hasTotalsAlone(table));
  if (tables.length < 2 || ofTotals.length === 0) return;

  const known = new NightTotals();
  const learn = ({ lines }: ReadTable): void => {
    for (const line of lines) if (line.texts.Date) known.add(line);
  };
  for (const { table } of ofGames) learn(table);
  for (const { read, table } of ofTotals.toSorted(
    (a, b) => detailOf(b.table) - detailOf(a.table),
  )) {
    const nights = groupBy(table.lines, ({ texts }) => `${texts.Date} ${texts.Tournament}`);
    const repeats = Object.values(nights).flatMap((night) => repeatsIn(night, known));
    read.faults = read.faults.concat(repeats.flatMap((line) => differenceIn(line, known)));
    passOver(read, table, repeats);
    learn(table);
  }
  for (const read of sheets) markIfAllSummary(read);
}

/** Of two tables of totals, the one that says more stays. */
function detailOf({ lines: [line] }: ReadTable): number {
  return [line!.texts.Tournament, line!.texts.Games].filter(Boolean).length;
}

/** Under a name of its own, it is the same night only if most of its totals are. */
function repeatsIn(night: Line[], known: NightTotals): Line[] {
  const isOwn = (line: Line, { memberNo }: NightTotal): boolean =>
    !memberNo || (line.texts['Member No'] ?? memberNo) === memberNo;
  const shared = night.filter((line) => known.of(line).some((each) => isOwn(line, each)));
  const agreeing = shared.filter((line) => known.agrees(line)).length;
  const { Tournament: name } = night[0]!.texts;
  if (name ? agreeing * 2 > night.length : agreeing > 0) return shared;
  return shared.filter((line) => known.of(line).some(({ tournament }) => tournament === name));
}

function differenceIn(line: Line, known: NightTotals): FileFault[] {
  const [stated, { total }] = [totalOf(line), known.of(line)[0]!];
  if (known.agrees(line) || Number.isNaN(stated + total)) return [];
  const { label, column } = line.shape.sources.Total!;
  const reason = `The total is ${stated}, but another table gives ${line.texts.Player} ${total} for that night.`;
  return [{ row: line.number, column: label, columnNumber: column, reason }];
}
