import { scheduleDates } from '../schedules/schedule-dates';
import { carryRule } from './carry-rule';
import { inferRule } from './infer-rule';

const LAST = { startsOn: '2026-01-01', endsOn: '2026-12-31' };
const NEXT = { startsOn: '2027-01-01', endsOn: '2027-12-31' };

it.each([
  ['FREQ=MONTHLY;BYDAY=1TH', '2026-10-01', 12, '2027-01-07', '2027-12-02'],
  // Its last night of 2026 is on 25 December, and on 18 December.
  ['FREQ=WEEKLY;INTERVAL=2;BYDAY=FR', '2026-01-05', 26, '2027-01-08', '2027-12-24'],
  ['FREQ=WEEKLY;INTERVAL=2;BYDAY=FR', '2026-01-01', 27, '2027-01-01', '2027-12-31'],
  ['FREQ=WEEKLY', '2026-03-03', 52, '2027-01-05', '2027-12-28'],
  ['FREQ=MONTHLY;INTERVAL=5', '2026-02-15', 2, '2027-05-15', '2027-10-15'],
  ['FREQ=MONTHLY;BYDAY=1TH;COUNT=3', '2026-03-05', 3, '2027-03-04', '2027-05-06'],
  [
    'rrule:freq=weekly;byday=th;until=20260625T000000Z',
    '2026-06-01',
    4,
    '2027-06-03',
    '2027-06-24',
  ],
  ['FREQ=MONTHLY;BYDAY=1TH;UNTIL=20261231', '2026-10-01', 12, '2027-01-07', '2027-12-02'],
])('carries on %s, begun on %s', (rule, from, ...expected) => {
  const { rrule, dates } = carryRule({ rrule: rule, from }, LAST, NEXT, NEXT.startsOn);
  expect([dates.length, dates[0], dates.at(-1)]).toEqual(expected);
  expect(scheduleDates(rrule, dates[0], NEXT.endsOn)).toEqual(dates);
});

it('leaves out the days that are past, and keeps the rhythm and the end', () => {
  const recurrence = { rrule: 'FREQ=WEEKLY;INTERVAL=2;BYDAY=FR;COUNT=4', from: '2026-01-01' };
  expect(carryRule(recurrence, LAST, NEXT, '2027-01-16')).toEqual({
    rrule: 'FREQ=WEEKLY;INTERVAL=2;BYDAY=FR;COUNT=2',
    dates: ['2027-01-29', '2027-02-12'],
  });
});

it.each([
  'FREQ=WEEKLY;BYDAY=TH',
  'FREQ=WEEKLY;BYDAY=SU,TU',
  'FREQ=WEEKLY;INTERVAL=2;BYDAY=FR',
  'FREQ=WEEKLY;INTERVAL=4;BYDAY=MO',
  'FREQ=MONTHLY;BYDAY=1TH',
  'FREQ=MONTHLY;BYDAY=1TH,3TH',
  'FREQ=MONTHLY;BYDAY=4WE',
  'FREQ=MONTHLY;BYDAY=-1WE',
  'FREQ=MONTHLY;INTERVAL=2;BYDAY=2SA',
  'FREQ=MONTHLY;BYMONTHDAY=15',
])('works out %s from its dates, though one is missing', (rule) => {
  const dates = scheduleDates(rule, LAST.startsOn, LAST.endsOn);
  const { rrule, from } = inferRule(dates.toSpliced(2, 1));
  expect(rrule).toBe(rule);
  expect(scheduleDates(rrule, from, LAST.endsOn)).toEqual(dates);
});

it('follows a club that changed its day, and makes no rule of odd dates', () => {
  const mondays = scheduleDates('FREQ=WEEKLY;BYDAY=MO', '2026-01-01', '2026-06-30');
  const fridays = scheduleDates('FREQ=WEEKLY;BYDAY=FR', '2026-07-01', '2026-12-31');
  expect(inferRule([...mondays, ...fridays]).rrule).toBe('FREQ=WEEKLY;BYDAY=FR');
  expect(inferRule(['2026-01-08', '2026-02-20', '2026-03-03', '2026-06-27'])).toBeNull();
  expect(inferRule(['2026-01-08', '2026-01-15'])).toBeNull();
});
