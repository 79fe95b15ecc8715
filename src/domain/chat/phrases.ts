// The words of a reply, in English, Danish and Thai. They are held against text that `fold` has made plain.

export type Answer = 'yes' | 'no' | 'maybe';

const LONGEST_PHRASE = 100;
const MOST_WORDS_OF_A_NAME = 5;

const either = (words: string): string =>
  `(?:${words
    .trim()
    .split(/\s*[,\n]\s*/)
    .join('|')})`;

const SELF = either('i, im, ill, ive, me, myself, we, were, us, jeg, mig, ผม, ฉัน, หนู, เรา');
const HELPING = either('am, is, are, will, will be, also, definitely, still, now, has, have, er');
const ATTEND = either(`make it, make, come, attend, join, play, be there, do, komme, deltage`);
const DAY = either('mon, tues, wednes, thurs, fri, satur, sun') + 'day';
const POLITE = either(`sorry, sry, unfortunately, sadly, afraid, im afraid, please, pls
  thanks, thank you, thx, hi, hey, hello, all, guys, everyone, ok, okay, oh, actually, too, also
  as well, again, after all, any ?more, tonight, tomorrow, today, (?:(?:on|for|this) )?${DAY}
  this (?:time|week|month|one), cant wait, no problem, no worries, lol, haha, x+, ka, krub, krap
  desværre, tak, også, ขอโทษ, ด้วย, นะ`);

const ANSWERS: [Answer, string][] = [
  [
    'no',
    either(`(?:cant|cannot|can not|wont|will not|wont be able to|unable to|not able to)(?: ${ATTEND})?
      (?:not|isnt|arent|wont be|no longer) (?:coming|in|going|playing|joining|available), not me, not
      apologies, regrets, no, nope, false, out, away, absent, unavailable, sick, ill, pass, no can do
      cancel, cancell?ed, declined, withdrawn, (?:maybe )?next time
      (?:to )?(?:drop|pull|dropping|dropped|pulling) out, to cancel, count me out, take me off(?: the list)?
      remove me, nej, kan (?:desværre )?ikke(?: ${ATTEND})?, kommer ikke, ikke med, (?:melder )?afbud
      (?:คง)?ไม่(?:ได้)?(?:ไป|มา|ว่าง|สะดวก), (?:ไป|มา)ไม่ได้, ขอผ่าน`),
  ],
  [
    'maybe',
    either(`maybe, perhaps, probably, possibly, hopefully, tbc, not sure(?: yet| (?:if )?i can ${ATTEND})?, unsure
      (?:might|may|try to|should) ${ATTEND}, might, try, måske, อาจจะ(?:ไป|มา)?, ไม่แน่(?:ใจ)?`),
  ],
  [
    'yes',
    either(`in, yes, true, yep, yeah, yup, sure(?: thing)?, coming, going, playing, joining, attending, confirmed, there
      (?:can )?${ATTEND}, (?:count|put) (?:me|us) (?:in|down|on the list), add me(?: to the list)?, yes for me
      sign me up, see you(?: there)?
      (?:id |would )?love to(?: come)?, ja, kommer, med, deltager, (?:ไป|มา)(?:ด้วย|ได้)?`),
  ],
];

const whole = (source: string): RegExp => new RegExp(`^${source}$`, 'u');
const politely = (source: string): string => `(?:${POLITE} )*${source}(?: ${POLITE})*`;
const LEAD = `(?:(?:${SELF}|${HELPING}|yes) ){0,4}`;

const ANSWER_PATTERNS = ANSWERS.map(
  ([answer, source]) => [answer, whole(politely(LEAD + source))] as const,
);
const HEADING_PATTERNS = ANSWERS.map(
  ([answer, source]) => [answer, whole(`${source}(?: ${POLITE})?(?: \\d+)?`)] as const,
);
const ONLY_SELF = whole(politely(`(?:yes )?${SELF}(?: 2)?`));
const ONLY_POLITE = whole(politely(POLITE));
const OPENS_WITH_SELF = new RegExp(`^(?:${POLITE} )*${SELF}(?: |$)`, 'u');
const OPENS_WITH_NO = new RegExp(
  `^(?:${POLITE} )*${LEAD}(?:(?:cant|cannot|wont) (?:make|come|attend)|not coming) `,
  'u',
);
const OPENS_WITH_YES = new RegExp(`^(?:${POLITE} )*${SELF} (?:${HELPING} )?(?:in|coming) `, 'u');
const anyOf = (words: string): RegExp => new RegExp(`(?:^| )${either(words)}(?: |$)`, 'u');
const HEDGE = anyOf('if, unless, not, cant, wont, might, depends, depending, except, ikke');
const REGRET = anyOf(`sorry, sry, unfortunately, sadly, afraid, not, cant(?! wait), cannot, wont
  cancel, skip, miss, desværre, ikke`);
const HARMLESS = anyOf(`late, early, paid, cash, member, new, veg, veggie, vegetarian, vegan
  food, \\d\\d? ?(?:[ap]m|ish), \\d\\d? [0-5]\\d, betalt, sent`);
const ECHO = anyOf('too, also, as well, også');

/** Words that are in no name. Those that can be one, such as Will, May and An, are left out. */
const PLAIN_WORDS = new Set(
  `i im ill me my we you your youre he she it its they the this that these is are was were be have has
  to of for from at on in by if not no yes can cant dont does did what whats when where who whos why how
  see please thanks thank sorry great good nice cool awesome perfect welcome congrats happy hello hey
  except without instead late later early time night tonight tomorrow week list players names guests members waiting waitlist
  reserve reserves balut club venue fee date note notes table looking forward enjoy well done up places here there anyone paid
  monday tuesday wednesday thursday friday saturday sunday jeg ikke det er`.split(/\s+/),
);

/** Small letters and single spaces, without apostrophes or Thai's polite endings. */
export function fold(text: string): string {
  return text
    .toLowerCase()
    .replace(/['’‘`´]/g, '')
    .replace(/(?:นะ)?(?:ครับ|ค่ะ|คะ|คับ|จ้า)(?= |$)/gu, '')
    .replace(/[^\p{L}\p{M}\d]+/gu, ' ')
    .trim();
}

function fits(pattern: RegExp, text: string): boolean {
  return pattern.test(fold(text.slice(0, LONGEST_PHRASE)));
}

/** For words that are an answer and nothing else. */
export const answerIn = (text: string): Answer | null => answerAmong(ANSWER_PATTERNS, text);

/** For an answer with no "I" or "sorry" before it, such as "Not coming (2)". */
export const answerAsHeading = (text: string): Answer | null => answerAmong(HEADING_PATTERNS, text);

function answerAmong(patterns: typeof ANSWER_PATTERNS, text: string): Answer | null {
  if (text.length > LONGEST_PHRASE) return null;
  const plain = fold(text);
  return patterns.find(([, pattern]) => pattern.test(plain))?.[0] ?? null;
}

/** For an answer that goes on in other words. "I'm in Oslo" is no sure yes. */
export function answerOpening(text: string): Answer | null {
  if (fits(OPENS_WITH_NO, text)) return 'no';
  return fits(OPENS_WITH_YES, text) ? 'maybe' : null;
}

export const isSelf = (text: string): boolean => fits(ONLY_SELF, text);
export const isOfSelf = (text: string): boolean => fits(OPENS_WITH_SELF, text);
export const isPolite = (text: string): boolean => fits(ONLY_POLITE, text);
export const isHedged = (text: string): boolean => fits(HEDGE, text);
export const isRegret = (text: string): boolean => fits(REGRET, text);
export const isEcho = (text: string): boolean => fits(ECHO, text);
/** A remark such as "late" or "paid", which leaves a yes standing. */
export const isHarmless = (text: string): boolean => fits(HARMLESS, text);

export function isLikeAName(text: string): boolean {
  if (text.length > LONGEST_PHRASE || !/\p{L}/u.test(text) || /\d[:.]?\d|\d[ap]m/i.test(text))
    return false;
  const words = fold(text).split(' ');
  // The I of "Tom I" is an initial.
  const isPlain = (word: string, index: number): boolean =>
    PLAIN_WORDS.has(word) && (index === 0 || word.length > 1);
  return words.length <= MOST_WORDS_OF_A_NAME && !words.some(isPlain);
}
