import { partition } from 'es-toolkit';
import * as is from '../../../../../platform/http/fields';
import type { DateOrder } from '../../imports.dto';
import { clip, type FileReason } from '../file-fault';
import type { GivenDate } from '../lines/given-date';
import type { LayoutSettings } from '../settings';
import type { WrittenDate } from '../words/date-words';
import { fullYear, type YearContext } from './eras';
import { supplyYears, type DayOfYear } from './missing-years';

const MONTHS = 12;

export type DateReading = { date: string } | { fault: FileReason };

export type FileTraits = Pick<YearContext, 'isThai' | 'isWorkbook'>;

/** Reads all of a file's dates, sheet by sheet, since one can show what another leaves open. */
export function readDates(
  sheets: GivenDate[][],
  { query, thisYear }: LayoutSettings,
  { isThai, isWorkbook }: FileTraits,
): Map<GivenDate, DateReading> {
  const all = sheets.flat();
  const witness = all.find(({ written }) => orderShownBy(written));
  const order = query.dateOrder ?? orderShownBy(witness?.written ?? null);
  const hasBuddhistYear = all.some(({ written }) => (written?.year ?? 0) > 2400);
  const context: YearContext = {
    thisYear,
    era: query.era,
    isThai: isThai || hasBuddhistYear,
    isWorkbook,
  };

  const readings = new Map<GivenDate, DateReading>();
  // With a sheet for each night, the year runs on from one sheet to the next.
  const [ofOneNight, others] = partition(sheets, (dates) => dates.length === 1 && !dates[0]!.years);
  for (const dates of [ofOneNight.flat(), ...others]) {
    const yearless: DayOfYear[] = [];
    for (const given of dates) {
      const fault = orderFault(given, order, query.dateOrder ? null : witness!);
      if (fault !== null || !given.written) {
        readings.set(given, { fault: fault ?? noDate(given) });
        continue;
      }
      const { year, month, day, isEitherWay } = given.written;
      const ordered =
        isEitherWay && order === 'mdy' ? { given, month: day, day: month } : { given, month, day };
      if (year === null) yearless.push(ordered);
      else readings.set(given, withYear(ordered, fullYear(year, given.text, context)));
    }
    for (const [dayOfYear, year] of supplyYears(yearless, dates, query.year, context)) {
      readings.set(dayOfYear.given, withYear(dayOfYear, year));
    }
  }
  return readings;
}

function orderShownBy(written: WrittenDate | null): DateOrder | null {
  if (!written?.isEitherWay || written.day > MONTHS === written.month > MONTHS) return null;
  return written.day > MONTHS ? 'dmy' : 'mdy';
}

/** Day and month are never guessed: their order is given, or `witness` shows it. */
function orderFault(
  { written, text }: GivenDate,
  order: DateOrder | null,
  witness: GivenDate | null,
): FileReason | null {
  if (!written?.isEitherWay || written.day === written.month) return null;
  const shown = orderShownBy(written);
  const date = clip(text);
  if (!shown) return order || written.day > MONTHS ? null : { code: 'date-order-not-given', date };
  if (shown === order) return null;
  if (!witness) return { code: 'date-order-differs', date };
  return `"${date}" has its day and month in another order than "${clip(witness.text)}" elsewhere in the file.`;
}

function withYear({ given, month, day }: DayOfYear, year: number | FileReason): DateReading {
  if (typeof year !== 'number') return { fault: year };
  const date = [year, month, day].map((part) => String(part).padStart(2, '0')).join('-');
  return is.day.accepts(date) ? { date } : { fault: noDate(given) };
}

function noDate({ text }: GivenDate): string {
  return `"${clip(text)}" is no real date with a day, a month and a year. Write it like 19 Mar 2026.`;
}
