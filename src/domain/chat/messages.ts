import { answerIn, isLikeAName } from './phrases';

/** Whether the roster has just this name. */
export type IsKnown = (name: string) => boolean;

export interface Message {
  /** Null where the copy does not say. */
  sender: string | null;
  lines: string[];
}

const TIME = String.raw`(?:[AP]M ?)?\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?: ?[ap]\.? ?m\.?| น\.)?`;
const DATE = String.raw`\d{1,4}[./-]\d{1,2}[./-]\d{1,4}`;
const WEEKDAY = String.raw`\(?(?:mon|tue|wed|thu|fri|sat|sun)(?:[a-z]{0,3}day)?[,)]?`;
const STAMP = String.raw`\[[^\]]{0,30}\d[:.]\d\d[^\]]{0,30}\]`;

/** Each gives the sender, and the first line of what they wrote. */
const HEADERS = [
  // WhatsApp on an iPhone or the Web, a copy on Android, and Telegram's newer desktop.
  `^${STAMP} ?([^:]{1,100}):(.*)`,
  // WhatsApp's export on Android.
  `^${DATE},? ${TIME} - ([^:]{1,100}):(.*)`,
  // LINE's export.
  `^${TIME}\t([^\t]{1,100})\t"?(.*)`,
  // Telegram on a desktop.
  `^(.{1,100}), ${STAMP}:?()$`,
].map((source) => new RegExp(source, 'i'));

/** LINE on a desktop parts the sender from the message with a space alone. */
const AFTER_TIME = new RegExp(`^${TIME} (\\S.*)`, 'i');
/** Telegram on a phone, and whoever types a chat out. */
const AFTER_NAME = /^(?:> ?)?([^:\d]{1,60}):(?!\/\/|[)(D])(.*)/;

/** In a list that has lost its line breaks. */
const NEXT_NUMBER = / (?=\d{1,3}\.(?!\d))/;

const ANNOUNCED_FACT = /^[📅📍👥🏁💰⚠]/u;
const ANNOUNCED_CALL = /^✍ ?(?:Coming\? Reply with|Sign up here)/u;
/** Stands for an announcement after its sender's name, as it does for a picture in a chat's copy. */
const LEFT_OUT = '\uFFFC';

/** What a chat writes by itself. */
const NOT_SAID = new RegExp(
  [
    `^(${STAMP}|${DATE},? ${TIME} -|${TIME}\t\t)`,
    `^(${WEEKDAY} )?${DATE}( ?${WEEKDAY})?$`,
    String.raw`^(\[LINE\]|Saved on:|\[In reply to |\[Forwarded from |https?://\S+$|${LEFT_OUT}$)`,
    String.raw`^(<media omitted>|(image|sticker|video|audio|gif) omitted|\[(photo|sticker)\])$`,
    String.raw`^(this message was deleted|you deleted this message)\.?$`,
  ].join('|'),
  'iu',
);

/** Cuts a copy of a chat into its messages, without times, dates and the club's announcement. */
export function* messagesOf(
  text: string,
  clubName: string,
  isKnown: IsKnown,
): Generator<void, Message[]> {
  const messages: Message[] = [{ sender: null, lines: [] }];
  let hasStamps = false;
  for (const line of withoutAnnouncements(linesOf(text), clubName)) {
    yield;
    const stamped = HEADERS.map((header) => header.exec(line)).find(Boolean);
    const header = stamped?.slice(1) ?? afterTime(line, isKnown);
    hasStamps ||= header !== null;
    // Below a list that nobody sent, "Skipping:" is a heading and no sender.
    const isHeading = line.endsWith(':') && messages.length === 1 && messages[0]!.lines.length > 0;
    const mayName = !hasStamps && (!isHeading || isKnown(line.slice(0, -1)));
    const [sender, said = line] = header ?? (mayName ? afterName(line, isKnown) : null) ?? [];
    if (sender !== undefined) messages.push({ sender: sender.trim(), lines: [] });

    const words = said.replace(/\t+/g, ', ').replace('<This message was edited>', '').trim();
    if (!words || NOT_SAID.test(sender === undefined ? line : words)) continue;
    for (const part of words.startsWith('1.') ? words.split(NEXT_NUMBER) : [words])
      messages.at(-1)!.lines.push(part);
  }
  return messages;
}

/** Composing accents takes the square of their number, so a letter keeps eight at most. */
function linesOf(text: string): string[] {
  return text
    .replace(/(\d)\uFE0F?\u20E3/g, '$1.')
    .replaceAll('🔟', '10.')
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .replace(/(\p{M}{8})\p{M}+/gu, '$1')
    .replace(/(?:.\u0336)+/gu, (struck) => `~${struck.replaceAll('\u0336', '')}~`)
    .normalize('NFC')
    .split(/[\n\r\u2028\u2029]/)
    .map((line) =>
      line
        .replace(/(?:(?!\t)[\s\p{Cc}])+/gu, ' ')
        .replace(/^(\d{1,3}\.?|[-•])\t/, '$1 ')
        .trim()
        .replace(/^([~*_])(\d{1,3}[.)] ?)/, '$2$1'),
    );
}

/** Its notes can hold anything, numbered lines too, so all goes from its first line to its last. */
function withoutAnnouncements(lines: string[], clubName: string): string[] {
  const opening = linesOf(`🎲 ${clubName}`)[0]!;
  const kept: string[] = [];
  let openedAt: number | null = null;
  // Of one that was cut short, only the facts below the night's name go.
  let factsAt: number | null = null;
  for (const [index, line] of lines.entries()) {
    if (line.endsWith(opening)) {
      openedAt = kept.push(line.slice(0, -opening.length).replace(/ $/, ` ${LEFT_OUT}`));
      factsAt = index + 2;
    } else if (ANNOUNCED_CALL.test(line)) {
      kept.length = openedAt ?? kept.length;
      openedAt = null;
    } else if (index === factsAt && ANNOUNCED_FACT.test(line)) factsAt++;
    else kept.push(line);
  }
  return kept;
}

function afterTime(line: string, isKnown: IsKnown): string[] | null {
  const words = AFTER_TIME.exec(line)?.[1]?.split(' ');
  if (!words) return null;
  const cuts = [4, 3, 2, 1]
    .filter((length) => length < words.length)
    .map((length) => [words.slice(0, length).join(' '), words.slice(length).join(' ')]);
  const known = cuts.find(([sender]) => isKnown(sender!));
  return known ?? cuts.findLast(([, said]) => answerIn(said!)) ?? cuts.at(-1) ?? null;
}

function afterName(line: string, isKnown: IsKnown): string[] | null {
  const [, name, said] = AFTER_NAME.exec(line) ?? [];
  if (!name) return null;
  return isKnown(name) || (isLikeAName(name) && !answerIn(name)) ? [name, said!] : null;
}
