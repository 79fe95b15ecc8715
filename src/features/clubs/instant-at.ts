import { RRuleTemporal } from 'rrule-temporal';

/**
 * When a club's clocks show a day and a time such as 19:30. As in RFC 5545, a time that they skip
 * is read by the offset before the change, and one that they show twice is the first.
 */
export function instantAt(day: string, time: string, timeZone: string): Date {
  const start = `${day}T${time}:00`.replace(/[-:]/g, '');
  const rruleString = `DTSTART:${start}\nRRULE:FREQ=DAILY;COUNT=1`;
  const { dtstart } = new RRuleTemporal({ rruleString, tzid: timeZone }).options();
  return new Date(dtstart.epochMilliseconds);
}
