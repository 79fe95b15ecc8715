import type { IsKnown } from './messages';
import { answerIn, answerOpening, fold, isLikeAName, isOfSelf, isPolite, isSelf } from './phrases';
import type { Answer } from './phrases';

const MOST_GUESTS = 4;

/** What a few words between two commas, or the like, come to. */
export type Clause =
  | { kind: 'name'; name: string; answer: Answer | null }
  | { kind: 'self'; answer: Answer | null }
  | { kind: 'answer'; answer: Answer }
  /** A null is a guest with no name. */
  | { kind: 'guests'; names: (string | null)[]; host: string | null }
  | { kind: 'polite' }
  | { kind: 'other'; text: string };

/** How a clause is tied to the one before it. */
export type Joint = 'plus' | 'aside' | 'and' | 'but' | 'comma';

const JOINTS =
  /(\+|(?<!\S)(?:plus|with|(?:i(?:['’]?m|['’]?ll| am| will) )?bring(?:ing)?)(?!\S)|[([]|\s[-–—=]+\s|:|[,;，、/&@)\]!…]|\.{2,}|(?<=\p{L}{4}|\b(?:in|me|yes|out|too))\.(?=\s)|(?<!\S)(?:and|but|og|men)(?!\S)|และ|กับ)/iu;
const PLUS = /\+|plus|with|bring/i;
const AND = /and|og|&|และ|กับ/iu;
const BUT = /but|men/i;
const ASIDE = /[([:=–—-]/;

const GUEST = '(?:guest|friend|visitor|colleague|partner|wife|husband|gæst|เพื่อน|แขก)';
const RELATIVE =
  /(?<=(?:\+|\b(?:plus|with|bring|bringing|and|og)) )(?:my|his|her|our|min) (?:sister|brother|son|daughter|mother|mum|mom|father|dad|cousin|girlfriend|boyfriend|neighbou?r|søster|bror|kone|mand|ven)\b/gi;
const COUNTS = ['one', 'two', 'three', 'four'];
const COUNT = `[1-${MOST_GUESTS}]|${COUNTS.join('|')}`;
const ONLY_COUNT = new RegExp(`^(${COUNT})(?: more)?$`, 'i');
const GUESTS = new RegExp(
  `^(?:(${COUNT}) ?|(?:an?|my|his|her|en) |(.{1,60})['’]s )?${GUEST}(?:s|er)?(?: of (.+)| (.+))?$`,
  'iu',
);

/** "Count me and Carl in", whose answer is parted by its names. */
const COUNTING_SEVERAL =
  /^(?:yes\W+)?(?:please )?(?:count|put|sign) ((?:[^\s,]+,? ){1,6}?(?:and|&) (?:[^\s,]+ ){1,3}?)(?:in|down|up|(out))\b/i;
/** The "no" of "No, I'm coming!" answers something else. */
const CONTRADICTING =
  /^(?:no|nope|nej)\W+(?=(?:i['’]?m|i am|jeg) (?:still )?(?:coming|in|kommer)\W*$)/i;

const YES_SIGNS = /[👍👌✅✔✓☑🙋✋]/gu;
const NO_SIGNS = /[👎❌❎✖✗✘⛔🚫🙅]/gu;
const MAYBE_SIGNS = /[?❓❔🤔🤷]+/gu;
const DECORATION = /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}*_~"“”]/gu;

export function withoutDecoration(text: string): string {
  return text.replace(DECORATION, ' ').replace(/\s+/g, ' ').trim();
}

export function withSignsSpelt(text: string): string {
  return text
    .replace(YES_SIGNS, ' (yes) ')
    .replace(NO_SIGNS, ' (no) ')
    .replace(MAYBE_SIGNS, ' (maybe) ');
}

export function clausesOf(line: string, isKnown: IsKnown): { joint: Joint; clause: Clause }[] {
  const spelt = withoutDecoration(
    withSignsSpelt(line)
      .replace(CONTRADICTING, '')
      .replace(COUNTING_SEVERAL, (_, names, out) => `${names}${out ? 'out' : 'in'}`)
      .replace(RELATIVE, 'my guest')
      .replace(/~([^~]{1,100})~/g, '$1 (no)')
      .replace(/^(apologies|regrets|afbud) (?:from|fra) /i, '$1: ')
      .replace(/(?<=\p{L}) ?(?:ไม่(?:ไป|มา|ว่าง)|(?<!ไม่|อาจจะ)ไป)/gu, ' $&')
      .replace(/\+ ?1 (?=\p{Lu})/gu, '+ guest ')
      .replace(/ [x×] ?2\b/gi, ' +1'),
  );
  // A name can hold a comma, an "and" or brackets.
  if (isKnown(spelt))
    return [{ joint: 'comma', clause: { kind: 'name', name: spelt, answer: null } }];

  const clauses: { joint: Joint; clause: Clause }[] = [];
  let joint: Joint = 'comma';
  spelt.split(JOINTS).forEach((part, index) => {
    if (index % 2 === 1) {
      if (joint !== 'plus' && part !== '@') joint = jointOf(part);
      return;
    }
    if (!/[\p{L}\d]/u.test(part)) return;
    const text = part.trim().replace(/(?<=\p{L}{2})\.$/u, '');
    clauses.push({ joint, clause: readClause(text, joint, isKnown) });
    joint = 'comma';
  });
  return clauses;
}

function jointOf(text: string): Joint {
  if (PLUS.test(text)) return 'plus';
  if (AND.test(text)) return 'and';
  if (BUT.test(text)) return 'but';
  return ASIDE.test(text) ? 'aside' : 'comma';
}

function readClause(text: string, joint: Joint, isKnown: IsKnown): Clause {
  if (isKnown(text)) return { kind: 'name', name: text, answer: null };
  if (/^[yn]$/i.test(text)) return { kind: 'answer', answer: /y/i.test(text) ? 'yes' : 'no' };
  if (isSelf(text)) return { kind: 'self', answer: null };
  if (isPolite(text) || fold(text) === '') return { kind: 'polite' };
  const answer = answerIn(text);
  if (answer) return { kind: isOfSelf(text) ? 'self' : 'answer', answer };

  const guests = readGuests(text, joint);
  if (guests) return guests;
  const opening = answerOpening(text);
  if (opening) return { kind: isOfSelf(text) ? 'self' : 'answer', answer: opening };
  return readName(text, isKnown) ?? { kind: 'other', text };
}

function readGuests(text: string, joint: Joint): Clause | null {
  if (joint === 'aside' && /^g$/i.test(text)) return { kind: 'guests', names: [null], host: null };
  const found = GUESTS.exec(text) ?? (joint === 'plus' ? ONLY_COUNT.exec(text) : null);
  if (!found) return null;

  const [, count = '1', owner, hostAfterOf, name] = found;
  const host = owner ?? hostAfterOf ?? null;
  if (name && isLikeAName(name)) return { kind: 'guests', names: [name], host };
  if (name && !/^\d$/.test(name) && !isPolite(name) && answerIn(name) !== 'yes') return null;
  const length = Number(count) || COUNTS.indexOf(count.toLowerCase()) + 1;
  return { kind: 'guests', names: Array.from({ length }, () => null), host };
}

/** A name alone, or with its answer or a polite word after it. */
function readName(text: string, isKnown: IsKnown): Clause | null {
  const asked = /^(?:please )?(?:(add|count)|remove) (.+)/i.exec(text);
  const words = (asked?.[2] ?? text).replace(/(?:ครับ|ค่ะ)$/u, '').split(' ');
  const implied = asked && (asked[1] ? 'yes' : 'no');

  for (let length = 1; length <= Math.min(words.length, 5); length++) {
    const name = words.slice(0, length).join(' ');
    const rest = words.slice(length).join(' ');
    if (!isKnown(name) && !isLikeAName(name)) continue;
    const answer = answerIn(rest) ?? answerOpening(rest);
    if (answer && isOfSelf(rest)) return null;
    if (answer || !rest || isPolite(rest)) return { kind: 'name', name, answer: implied ?? answer };
  }
  return null;
}
