import ical, { escape, type ICalEventData } from 'ical-generator';

const REFRESH_SECONDS = 6 * 60 * 60;
const PRODUCT = { company: 'Balut Club', product: 'Calendar' };

/** A calendar must hold a component. With no events it holds this one, which shows nowhere. */
const UTC_ZONE = [
  'BEGIN:VTIMEZONE',
  'TZID:Etc/UTC',
  'BEGIN:STANDARD',
  'DTSTART:19700101T000000',
  'TZOFFSETFROM:+0000',
  'TZOFFSETTO:+0000',
  'END:STANDARD',
  'END:VTIMEZONE',
];

/** iCalendar, as RFC 5545 has it. The library neither escapes the name nor ends the last line. */
export function writeFeed(name: string, events: ICalEventData[]): string {
  const calendar = ical({
    name: escape(name, false),
    prodId: PRODUCT,
    ttl: REFRESH_SECONDS,
    events,
  });
  const lines = calendar.toString().split('\r\n');
  if (events.length === 0) lines.splice(-1, 0, ...UTC_ZONE);
  return `${lines.join('\r\n')}\r\n`;
}
