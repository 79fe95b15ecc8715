import { uniq } from 'es-toolkit';
import { readDates, type DateReading, type FileTraits } from '../dates/read-dates';
import { clip, type FileFault } from '../file-fault';
import type { LayoutSettings } from '../settings';
import type { GivenDate } from '../lines/given-date';
import type { ReadSheet, ReadTable } from '../sheets/read-sheet';

type Readings = Map<GivenDate, DateReading>;

/** Gives each line of results its date, and says what each date of the file was read as. */
export function dateLines(
  sheets: ReadSheet[],
  settings: LayoutSettings,
  traits: FileTraits,
): Readings {
  const readings = readDates(
    sheets.map(({ tables }) => uniq(tables.flatMap(datesOf))),
    settings,
    traits,
  );
  for (const { tables, faults } of sheets) {
    const lines = tables.flatMap((table) => table.lines);
    for (const line of lines) {
      const reading = line.date ? readings.get(line.date)! : { date: settings.query.date };
      if ('date' in reading) line.texts.Date = reading.date;
    }
    const undated = lines.find(({ date, texts }) => !date && !texts.Date);
    if (undated) faults.push({ row: undated.number, reason: { code: 'date-not-given' } });

    // A question is asked once, and not for each date that it would settle.
    const asked = new Set<string>();
    const played = new Set(lines.map(({ date }) => date));
    for (const date of uniq(tables.flatMap(datesOf)).filter((each) => played.has(each))) {
      const reading = readings.get(date)!;
      if ('date' in reading) continue;
      const code = typeof reading.fault === 'string' ? null : reading.fault.code;
      if (!code || !asked.has(code)) faults.push({ ...date.place, reason: reading.fault });
      if (code) asked.add(code);
    }
    for (const table of tables) faults.push(...rivalFaults(table, readings));
  }
  return readings;
}

/** In the order of the sheet. */
function datesOf(table: ReadTable): GivenDate[] {
  const { lines, groupDates, rivalDates } = table;
  if (groupDates.length > 0) return groupDates;
  return [...(isOfItsTitle(table) ? rivalDates : []), ...lines.flatMap(({ date }) => date ?? [])];
}

function isOfItsTitle({ lines, titleDate }: ReadTable): boolean {
  return lines.length > 0 && titleDate !== null && lines.every(({ date }) => date === titleDate);
}

/** A sheet that was copied for the next night may still have the old date in its name or its title. */
function rivalFaults(table: ReadTable, readings: Readings): FileFault[] {
  const dayOf = (given: GivenDate): string | null => {
    const reading = readings.get(given)!;
    return 'date' in reading ? reading.date : null;
  };
  if (!isOfItsTitle(table)) return [];
  const own = table.titleDate!;
  const rival = table.rivalDates.find(
    (other) => dayOf(other) && dayOf(own) && dayOf(other) !== dayOf(own),
  );
  if (!rival) return [];
  const other = rival.place.row ? `row ${rival.place.row} says` : 'the sheet is called';
  const reason = `The title says "${clip(own.text)}", but ${other} "${clip(rival.text)}". Correct one.`;
  return [{ ...own.place, reason }];
}
