const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/** A calendar day as people read it, such as 1 June 2026. */
export function dayInWords(day: string): string {
  return DAY.format(new Date(day));
}
