import { toText } from 'rrule-temporal/totext';

export function recurrenceInWords(rrule: string): string {
  const rule = rrule.toUpperCase().replace(/^RRULE:|\s/g, '');
  try {
    const words = toText(`DTSTART:19700101T000000Z\nRRULE:${rule}`, 'en');
    // The first day is not in the rule, so a weekday that would come from it is left out.
    return rule.includes('BYDAY') ? words : words.replace(/ on \w+day/, '');
  } catch {
    return 'by a calendar rule';
  }
}
