import { uniq } from 'es-toolkit';
import { readDates, type DateReading } from '../dates/read-dates';
import { clip } from '../file-fault';
import type { LayoutSettings } from '../settings';
import type { GivenDate } from '../lines/given-date';
import type { ReadSheet, ReadTable } from '../sheets/read-sheet';

/** Gives each line of results its date, and says what each date of the file was read as. */
export function dateLines(
  sheets: ReadSheet[],
  settings: LayoutSettings,
  isThai: boolean,
): Map<GivenDate, DateReading> {
  const given = sheets.map(({ tables }) => uniq(tables.flatMap(datesOf)));
  const readings = readDates(
    sheets.map(({ titleDates }, index) => uniq([...titleDates, ...given[index]!])),
    settings,
    isThai,
  );

  for (const [index, read] of sheets.entries()) {
    const played = new Set<GivenDate>();
    for (const reading of read.tables) {
      for (const line of reading.lines) {
        const outcome = line.date ? readings.get(line.date)! : { date: settings.query.date };
        if ('date' in outcome) line.texts.Date = outcome.date;
        if (line.date) played.add(line.date);
      }
      const undated = reading.lines.find(({ date, texts }) => !date && !texts.Date);
      if (undated) read.faults.push({ row: undated.number, reason: { code: 'date-not-given' } });
    }
    // A question is asked once, and not for each date that it would settle.
    const asked = new Set<string>();
    for (const date of given[index]!.filter((each) => played.has(each))) {
      const outcome = readings.get(date)!;
      if ('date' in outcome) continue;
      const code = typeof outcome.fault === 'string' ? null : outcome.fault.code;
      if (!code || !asked.has(code)) read.faults.push({ ...date.place, reason: outcome.fault });
      if (code) asked.add(code);
    }
    checkSheetName(read, played, readings);
  }
  return readings;
}

/** In the order of the sheet. */
function datesOf({ lines, groupDates }: ReadTable): GivenDate[] {
  return groupDates.length > 0 ? groupDates : lines.flatMap(({ date }) => date ?? []);
}

/** A sheet that was copied for the next night may still have the old date in one of the two. */
function checkSheetName(
  { titleDates, faults }: ReadSheet,
  played: Set<GivenDate>,
  readings: Map<GivenDate, DateReading>,
): void {
  const [inName, inTitle] = titleDates;
  if (!inName || !inTitle || inName.place.row || played.size > 1 || !played.has(inTitle)) return;
  const [one, other] = [readings.get(inName)!, readings.get(inTitle)!];
  if (!('date' in one) || !('date' in other) || one.date === other.date) return;
  const reason = `The title says "${clip(inTitle.text)}", but the sheet is called "${clip(inName.text)}". Correct one.`;
  faults.push({ ...inTitle.place, reason });
}
