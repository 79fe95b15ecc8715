import ical, { escape, type ICalEventData } from 'ical-generator';

const REFRESH_SECONDS = 6 * 60 * 60;
const PRODUCT = { company: 'Balut Club', product: 'Calendar' };
const ENCODER = new TextEncoder();
/** A line has 75 bytes at most, with the space that begins a continued one. */
const LINE_BYTES = new Uint8Array(74);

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
export function* writeFeed(name: string, events: Iterable<ICalEventData>): Generator<void, string> {
  const calendar = ical({ name: escape(name, false), prodId: PRODUCT, ttl: REFRESH_SECONDS });
  const lines = calendar.toString().split('\r\n');
  const written: string[] = [];
  for (const event of events) {
    const eventLines = calendar.createEvent(event).toString().trimEnd().split('\r\n');
    written.push(eventLines.map(folded).join('\r\n'));
    yield;
  }
  const components = written.length > 0 ? written : UTC_ZONE;
  return `${[...lines.slice(0, -1), ...components, lines.at(-1)].join('\r\n')}\r\n`;
}

/** The library's own makes an encoder for each character, which takes seconds over many notes. */
function folded(line: string): string {
  const parts: string[] = [];
  let rest = line;
  while (rest) {
    const { read } = ENCODER.encodeInto(rest, LINE_BYTES);
    parts.push(rest.slice(0, read));
    rest = rest.slice(read);
  }
  return parts.join('\r\n ');
}
