import { en } from 'chrono-node';
import { memoize } from 'es-toolkit';
import * as is from '../../../../platform/http/fields';
import type { DateOrder } from '../imports.dto';
import { clip } from './cells';
import type { FileReason } from './faults';

const MONTHS = 12;
const LONGEST_DATE = 60;

export type DateReading = { date: string } | { fault: FileReason };

/** The day and the month, in whichever order, of a date in figures that does not start with its year. */
function leadingFigures(text: string): [number, number] | null {
  const [, first, second] = /^\D*(\d{1,2})[./-](\d{1,2})[./-]\d/.exec(text) ?? [];
  return first ? [Number(first), Number(second)] : null;
}

function orderShownBy(text: string): DateOrder | null {
  const [first = 0, second = 0] = leadingFigures(text) ?? [];
  if (first > MONTHS === second > MONTHS) return null;
  return first > MONTHS ? 'dmy' : 'mdy';
}

const tidy = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/^'/, '')
    .replace(/(?<=\d[./-]) (?=\d)/g, '');

/** Day and month are never guessed: their order is given, or some date of the file shows it. */
export function dateReader(
  texts: Iterable<string>,
  given?: DateOrder,
): (text: string) => DateReading {
  const witness = [...texts].map(tidy).find(orderShownBy);
  const order = given ?? (witness ? orderShownBy(witness) : null);

  return memoize((typed: string): DateReading => {
    const text = tidy(typed);
    const quoted = `"${clip(typed)}"`;
    const shown = orderShownBy(text);
    if (shown && shown !== order) {
      if (given) return { fault: { code: 'date-order-differs', date: clip(typed) } };
      const other = `"${clip(witness ?? '')}" elsewhere in the file`;
      return { fault: `${quoted} has its day and month in another order than ${other}.` };
    }

    const date = parse(text, order);
    if (!date) {
      const advice = /^\d{5}([.,]\d+)?$/.test(text)
        ? 'Format the column as dates, and save again'
        : 'Write it like 19 Mar 2026';
      return { fault: `${quoted} is no real date with a day, a month and a year. ${advice}.` };
    }
    const [first, second] = leadingFigures(text) ?? [];
    if (order || first === second) return { date };
    return { fault: { code: 'date-order-not-given', date: clip(typed) } };
  });
}

function parse(text: string, order: DateOrder | null): string | null {
  if (text.length > LONGEST_DATE || /^\d{4}\D(1[3-9]|[23]\d)\D/.test(text)) return null;
  const isDayFirst = order !== 'mdy' && leadingFigures(text) !== null;
  const [found] = (isDayFirst ? en.GB : en.strict).parse(
    text.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3'),
  );
  const units = ['year', 'month', 'day'] as const;
  const isWhole = found && found.text.length >= text.length - 1 && !found.end;
  if (!isWhole || !units.every((unit) => found.start.isCertain(unit))) return null;
  const date = units.map((unit) => String(found.start.get(unit)).padStart(2, '0')).join('-');
  return is.day.accepts(date) ? date : null;
}
