import ical, { escape, foldLines, type ICalEventData } from 'ical-generator';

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

/**
 * iCalendar, as RFC 5545 has it. The library neither escapes the name nor ends the last line. It
 * folds lines slowly, so the events are written one at a time.
 */
export function* writeFeed(name: string, events: Iterable<ICalEventData>): Generator<void, string> {
  const calendar = ical({ name: escape(name, false), prodId: PRODUCT, ttl: REFRESH_SECONDS });
  const lines = calendar.toString().split('\r\n');
  const written: string[] = [];
  for (const event of events) {
    written.push(foldLines(calendar.createEvent(event).toString()).trimEnd());
    yield;
  }
  const components = written.length > 0 ? written : UTC_ZONE;
  return `${[...lines.slice(0, -1), ...components, lines.at(-1)].join('\r\n')}\r\n`;
}
