import { RRuleTemporal } from 'rrule-temporal';
import { Problem } from '../../../platform/http/problem';
import { dayInWords } from '../../clubs/day-in-words';

const MOST_DATES = 1000;

// The library passes over a part that it does not know, or a figure out of range, and a slip of
// the finger would then fill the season with the wrong tournaments.
const listOf = (item: string): string => `${item}(,${item})*`;
const PARTS = [
  'FREQ=(DAILY|WEEKLY|MONTHLY|YEARLY)',
  '(INTERVAL|COUNT)=[1-9]\\d{0,3}',
  'UNTIL=\\d{8}',
  'WKST=[A-Z]{2}',
  `BYDAY=${listOf('([+-]?[1-9]\\d?)?[A-Z]{2}')}`,
  `BYMONTH=${listOf('(0?[1-9]|1[0-2])')}`,
  `BYMONTHDAY=${listOf('[+-]?(0?[1-9]|[12]\\d|3[01])')}`,
  `BYWEEKNO=${listOf('[+-]?([1-9]|[1-4]\\d|5[0-3])')}`,
  `BY(YEARDAY|SETPOS)=${listOf('[+-]?([1-9]\\d?|[12]\\d\\d|3[0-5]\\d|36[0-6])')}`,
];
const PART = new RegExp(`^(${PARTS.join('|')})$`);

/** The days of a recurrence rule from `first` to `last`, both counted. */
export function scheduleDates(rrule: string, first: string, last: string): string[] {
  const parts = rrule
    .toUpperCase()
    .replace(/^RRULE:|\s/g, '')
    .replace(/(UNTIL=\d{8})T\d{6}Z?/, '$1')
    .split(';')
    .filter(Boolean);
  const wrong = parts.find((part) => !PART.test(part));
  if (wrong) throw refusal(`${wrong} is no part of a rule for days, such as FREQ=WEEKLY;BYDAY=TH.`);

  const dates: string[] = [];
  try {
    const rruleString = `DTSTART;VALUE=DATE:${first.replaceAll('-', '')}\nRRULE:${parts.join(';')}`;
    const rule = new RRuleTemporal({ rruleString, tzid: 'UTC', strict: true });
    const days = rule.between(new Date(first), new Date(last), true);
    dates.push(...days.map((day) => day.toPlainDate().toString()));
  } catch (error) {
    throw refusal(`The rule cannot be followed: ${(error as Error).message}.`);
  }
  if (dates.length === 0)
    throw refusal(`The rule gives no day from ${dayInWords(first)} to ${dayInWords(last)}.`);
  if (dates.length > MOST_DATES) throw refusal(`A schedule has ${MOST_DATES} tournaments at most.`);
  return dates;
}

function refusal(detail: string): Problem {
  return Problem.invalidField('rrule', detail);
}
