import { withoutDecoration } from './clauses';
import { headingOf } from './headings';
import { messagesOf, type IsKnown, type Message } from './messages';
import { isEcho, type Answer } from './phrases';
import { readLine, type Said, type Setting } from './read-line';

export interface Mention extends Omit<Said, 'answer'> {
  /** `unclear` is a line that was not understood. Its name is then its sender's, if it has one. */
  answer: Answer | 'unclear';
  /** As it was pasted, but for its time. */
  line: string;
  /** Counts the lines, and the numbered or bulleted lists, of the text. */
  lineNo: number;
  listNo: number | null;
}

const LONGEST_QUOTE = 200;
const MARKER =
  /^(?:[(#]?(\p{Nd}{1,3})(?: ?[.):\-–]+(?!\d)|(?= |$)|(?=\p{Lu}))|[-–•·●▪◦▫‣>]|\* )\s*/u;

interface Reading {
  mentions: Mention[];
  lines: number;
  lists: number;
}

/** Whom a copy of a group chat speaks of, in its order, each time that it does. It pauses at each line. */
export function* readChat(
  text: string,
  clubName: string,
  isKnown: IsKnown,
): Generator<void, Mention[]> {
  const reading: Reading = { mentions: [], lines: 0, lists: 0 };
  for (const message of yield* messagesOf(text, clubName, isKnown))
    yield* readMessage(message, reading, isKnown);
  return reading.mentions;
}

function* readMessage(message: Message, reading: Reading, isKnown: IsKnown): Generator<void, void> {
  const sender = (message.sender && withoutDecoration(message.sender)) || message.sender;
  const firstItem = message.lines.findIndex((line) => MARKER.test(line));
  const { mentions } = reading;
  let section: Answer | null = null;
  let isAfterHeading = false;
  let above: string | null = null;

  for (const [index, written] of message.lines.entries()) {
    yield;
    const [marker, number] = MARKER.exec(written) ?? [];
    const isItem = marker !== undefined;
    const words = written.slice(marker?.length).replace(/"$/, '');
    if (index === firstItem || (number === '1' && !isAfterHeading)) {
      reading.lists++;
      if (!isAfterHeading) section = null;
    }
    const isLast = index === message.lines.length - 1;
    const mayBeOfSender = sender !== null && (firstItem < 0 || index < firstItem);
    const heading = isItem || isKnown(words) ? null : headingOf(words, { isLast, mayBeOfSender });
    // A second heading, in words that are not known, is as likely to be over those who stay away.
    const isOddHeading = !heading && above !== null && words.endsWith(':');
    if (heading || isOddHeading) section = heading?.answer ?? 'maybe';
    isAfterHeading = heading ? heading.also !== 'names' : isOddHeading;
    const isBlank = isItem ? !/[\p{L}\d\p{So}]/u.test(words) : words === '';
    if (isBlank || (heading && !heading.also)) continue;

    // The sender of a list is whoever copied it last, and not the "me" or the "+1" within it.
    const setting: Pick<Setting, 'sender' | 'above'> = isItem
      ? { sender: null, above }
      : { sender, above: null };
    const isNudge = setting.sender !== null && words.startsWith('@');
    const isTitle = index < firstItem && !section && !isKnown(words);
    const mayEchoNo = !isItem && mentions.at(-1)?.answer === 'no' && isEcho(words);
    const { people, isUnclear, unclearAt } = readLine(words, {
      ...setting,
      usual: isNudge || isTitle || mayEchoNo ? 'maybe' : (section ?? 'yes'),
      isKnown,
    });
    if (!isTitle) above = people.findLast(({ guest }) => !guest)?.name ?? above;

    const place = {
      line: shortened(setting.sender ? `${setting.sender}: ${written}` : written),
      lineNo: ++reading.lines,
      listNo: isItem ? reading.lists : null,
    };
    const found: Mention[] = people.map((person) => ({ ...person, ...place }));
    // In its place, since the secretary may yet put it in the queue.
    if (isUnclear)
      found.splice(unclearAt, 0, { name: setting.sender, answer: 'unclear', ...place });
    mentions.push(...found);
  }
}

/** Each name of a long line carries it. */
function shortened(line: string): string {
  return line.length > LONGEST_QUOTE ? `${[...line].slice(0, LONGEST_QUOTE).join('')}…` : line;
}
