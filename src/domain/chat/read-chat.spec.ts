import { readChat } from './read-chat';

const ROSTER = ['ann lee', 'tom whitlock', 'will', 'lee, kim', 'mai in', 'สมชาย ใจดี'];
const MARKS = { yes: '', no: ' NO', maybe: ' MAYBE' };

/** Each mention in a word or two: "+Bob of Ann" is a guest, and "?" a line that is not understood. */
function read(text) {
  const reading = readChat(text, 'Test Club', (name) => ROSTER.includes(name.toLowerCase()));
  let step = reading.next();
  while (!step.done) step = reading.next();
  return step.value
    .map(({ name, answer, guest, host }) => {
      if (answer === 'unclear') return '?';
      const mark = { yes: '+', perhaps: '+?' }[guest] ?? '';
      return `${mark}${name ?? ''}${host ? ` of ${host}` : ''}${MARKS[answer]}`;
    })
    .join(' | ');
}

const ANNOUNCEMENT = `🎲 Test Club
Club night
📅 Thursday 5 March 2026, 19:30
📍 Upper Bar

Bring:
1. Dice
Tom Whitlock

✍️ Coming? Reply with your name, or copy this message and add your name to the list:`;

it.each([
  ['1. Ann\n2) Bo\n3 - Cy\n4 Di\n5.Ed\n(6) Fah\n7.\n8. \n9', 'Ann | Bo | Cy | Di | Ed | Fah'],
  ['- Ann\n• Bo\n* Cy\n-', 'Ann | Bo | Cy'],
  ['1️⃣ Ann\n🔟 Bo\n๓. นก', 'Ann | Bo | นก'],
  ['1.\u2060 \u2060Ann\u200b\r\n2.\u00a0\u200eBo\ufeff', 'Ann | Bo'],
  ['1. Ann 2. Bo 3. Cy', 'Ann | Bo | Cy'],
  [`${ANNOUNCEMENT}\n1. Ann\n2.\n3.`, 'Ann'],
  [`${ANNOUNCEMENT}\n1. Ann 🎲\n${ANNOUNCEMENT}\n1. Ann 🎲\n2. Bo`, 'Ann | Ann | Bo'],
  [`[19:02, 05/03/2026] Sue: ${ANNOUNCEMENT}\n1. Ann`, 'Ann'],
  ['Balut this Thursday, 7pm!\n1. Ann', '? | Ann'],
  ['Harbour Bar\n1. Ann', 'Harbour Bar MAYBE | Ann'],
  ['1. Ann\n2. ~Bo~\n3. *Cy* ✅\n4. Di ❌\n5. Ed?', 'Ann | Bo NO | Cy | Di NO | Ed MAYBE'],
  ['1. Ann (late)\n2. Bo - maybe\n3. me', 'Ann | Bo MAYBE | ?'],
  [
    'Coming:\nAnn\nNot coming:\nBo\nMaybe:\n- Cy\nWaiting list\n- Di',
    'Ann | Bo NO | Cy MAYBE | Di',
  ],
  ["Can't make it:\n1. Ann\n2. Bo", 'Ann NO | Bo NO'],
  ['Coming: Ann, Bo\nNot coming: Cy and Di', 'Ann | Bo | Cy NO | Di NO'],
  ['Apologies: Cy, Di', 'Cy NO | Di NO'],
  ['Ann, Bo and Cy & Di; Ed / Fah', 'Ann | Bo | Cy | Di | Ed | Fah'],
  ['Tom W, Tom B., T. Smith, Anne-Marie O’Neil', 'Tom W | Tom B. | T. Smith | Anne-Marie O’Neil'],
  ['Ann\tBo', 'Ann | Bo'],
  ['@Ann Lee @\u2068Bo\u2069 @tomw', 'Ann Lee | Bo | tomw'],
  ['Søren og Zoe\u0308', 'Søren | Zoë'],
  ['สมชาย ใจดี และ นก\nปัทมาค่ะ\nน้อยไม่ไปค่ะ', 'สมชาย ใจดี | นก | ปัทมา | น้อย NO'],
  ['Will\nLee, Kim\nMai In\nMay', 'Will | Lee, Kim | Mai In | May'],
  ["Ann and Bo can't come", 'Ann NO | Bo NO'],
  ['Ann is in, Bo is out, Cy', 'Ann | Bo NO | Cy'],
  ['Ann, Bo, Cy (maybe)', 'Ann | Bo | Cy MAYBE'],
  ['Ann, the tall one from Sweden', 'Ann | ?'],
  ["I'm in", '?'],
  ['1.\n2. 😎\n3. Ann', '? | Ann'],
  ["⚠️ Bo can't come\nAnn 05/03/2026", 'Bo NO | ?'],
  ['🎲 Test Club on Thursday\n1. Ann\n✍️ Add your name', '? | Ann | ?'],
  ['✍️ Ann\n📍 Bo\nCy: 📅 count me in\nDi: 💰 me too', 'Ann | Bo | Cy | Di'],
  ['🎲 Test Club\nClub night\n📅 5 March\n📍 Upper Bar\n👥 9 places\nAnn\n✍️ Bo', '? | Ann | Bo'],
  ['Ann: Stick my name down and Bo', '? | Bo MAYBE'],
])('reads the list %j', (text, people) => expect(read(text)).toBe(people));

it.each([
  ['Coming\nAnn\n\nNot coming\nBo\nCy', 'Ann | Bo NO | Cy NO'],
  ['IN\n1. Ann\nOUT\n1. Bo', 'Ann | Bo NO'],
  ["*Can't make it*\n- Ann", 'Ann NO'],
  ['1. Ann\nNot coming (1):\nBo', 'Ann | Bo NO'],
  ['✅\nAnn\n❌\nBo', 'Ann | Bo NO'],
  ['Absent:\nAnn', 'Ann NO'],
  ['1. Ann\nSkipping:\n1. Bo', 'Ann | Skipping MAYBE | Bo MAYBE'],
  ['Not coming: Ann\nBo', 'Ann NO | Bo NO'],
  ['Apologies: Ann\n1. Bo', 'Ann NO | Bo'],
  ["Ann: Hi all\nCan't make it\nSee you in June", '? | Ann NO | ?'],
  ['Ann: 1. Bo\nOUT\n1. Cy', 'Bo | Cy NO'],
  ['Apologies from Ann, Bo', 'Ann NO | Bo NO'],
  ['Everyone except Ann and Bo', '? | Bo MAYBE'],
  ['1. Ann (in hospital)\n2. Bo - skiing\n3. Cy (paid)', 'Ann MAYBE | Bo MAYBE | Cy'],
  ["Ann & Bo - can't come", 'Ann MAYBE | Bo NO'],
  ['1. ~Ann +1~\n~2. Bo~\n3. C\u0336y\u0336', 'Ann MAYBE | + of Ann NO | Bo NO | Cy NO'],
  ['1. Ann ❎\n2. Bo ✗\n3. Cy ❓\n4. Di ✓', 'Ann NO | Bo NO | Cy MAYBE | Di'],
  ['Ann\tN\nBo\tY\nCy\tFALSE\nTom N', 'Ann NO | Bo | Cy NO | Tom N'],
  ["Ann: Sorry, can't make it\nBo: Me too", 'Ann NO | Bo MAYBE'],
  ['Ann: Not coming\n1. Bo', 'Ann NO | Bo MAYBE'],
  ["Ann: Sorry, can't make it\n1. Bo", 'Ann NO | Bo'],
  ["Ann: I'd love to, but I'm on call\nBo: Would love to but working", 'Ann MAYBE | Bo MAYBE'],
  ['Ann: Ja, men ikke på torsdag', 'Ann MAYBE'],
  ['Ann: Thanks, Bo!', 'Bo MAYBE'],
])('finds no yes where %j has none', (text, people) => expect(read(text)).toBe(people));

it.each([
  ['Ann +1', 'Ann | + of Ann'],
  ['1. Ann+2\n2. Bo (+1)', 'Ann | + of Ann | + of Ann | Bo | + of Bo'],
  ['Ann + guest Bob', 'Ann | +Bob of Ann'],
  ['Ann + guest (Bob)', 'Ann | +Bob of Ann'],
  ['Ann + Bob', 'Ann | +?Bob of Ann'],
  ['Ann and 2 guests', 'Ann | + of Ann | + of Ann'],
  ['Ann x2', 'Ann | + of Ann'],
  ["Ann + Bob can't come", 'Ann NO | +?Bob of Ann NO'],
  ['Ann plus one', 'Ann | + of Ann'],
  ['Ann, Bo + a friend', 'Ann | Bo | + of Bo'],
  ['Bob (guest)\nCy (G)', '+Bob | +Cy'],
  ["1. Bob (Ann's guest)\n2. Cy (guest of Tom W)", '+Bob of Ann | +Cy of Tom W'],
  ["1. Ann\n2. +1\n3. Bo's wife", 'Ann | + of Ann | + of Bo'],
  ["Ann +1 can't come", 'Ann MAYBE | ?'],
])('finds the guests in %j', (text, people) => expect(read(text)).toBe(people));

it.each([
  [
    'an iPhone',
    '\u200e[05/03/2026, 7:02:11\u202fPM] ~\u202fAnn Lee: me\n[05/03/2026, 7:03:00\u202fPM] Bo: \u200eimage omitted',
  ],
  [
    "Android's export",
    '05/03/2026, 19:01 - Bo joined using a link\n05/03/2026, 19:02 - Ann Lee: me',
  ],
  ['Android in Danish', '05.03.2026 19.02 - Ann Lee: jeg er med'],
  ['Android', '[3/5, 7:02 pm] Ann Lee 🌸: me'],
  ['the Web', '[19:02, 05/03/2026] Ann Lee: me'],
  [
    'LINE',
    '[LINE] Chat history in Balut\nSaved on: 05/03/2026, 20:00\n\nThu, 05/03/2026\n19:01\t\tBo joined.\n19:02\tAnn Lee\tไปค่ะ\n19:03\tBo\t[Sticker]',
  ],
  ["LINE's desktop", '2026.03.05 Thursday\n19:02 Ann Lee count me in'],
  ['Telegram', 'Ann Lee, [05.03.2026 19:02]\n[In reply to Sue]\nme'],
  ['Telegram on a Mac', 'Ann Lee, [5 Mar 2026 at 19:02:11]:\nme'],
  ['Telegram on a phone', 'Ann Lee:\nme'],
])('finds the sender in a copy from %s', (_app, text) => expect(read(text)).toBe('Ann Lee'));

it.each([
  ...[
    "I'm in",
    'I’m in!!',
    'Me too',
    'in',
    'Yes please',
    '👍🏽',
    '🙋‍♀️',
    "I'll be there",
    'ไปด้วยครับ',
  ].map((said) => [said, 'Sue']),
  ...[
    "I'm in, can't wait",
    'Yes! Where is it?',
    "I'm in but will be late",
    'Count me in for Thursday',
  ].map((said) => [said, 'Sue']),
  ...[
    "sorry, can't make it",
    'Sorry I cannot come this week 😢',
    "I'm out",
    'Not this time',
    '👎',
    'kan desværre ikke',
    'ไม่ว่างค่ะ',
  ].map((said) => [said, 'Sue NO']),
  ...["Can't make it because of work", "Can't make it, have fun 👍"].map((said) => [
    said,
    'Sue NO',
  ]),
  ...['maybe', 'Not sure yet', "I'm in Oslo that week", "I'm in, if work allows", 'me?'].map(
    (said) => [said, 'Sue MAYBE'],
  ),
  ...[
    'What time is it?',
    "Can't find the bar",
    'Thanks Tom',
    'sorry',
    '😂',
    'No idea where that is',
  ].map((said) => [said, '?']),
  ['Thanks 👍', 'Sue MAYBE'],
  ['Bo, I cannot come', 'Bo MAYBE | Sue NO'],
  ["I'm in. Bo too", 'Sue | Bo'],
  ['Yes me and Bo', 'Sue | Bo'],
  ['Count me and Carl in', 'Sue | Carl'],
  ['Please sign Carl, Bo and me up!', 'Carl | Bo | Sue'],
  ['Count me and Carl out', 'Sue NO | Carl NO'],
  ["I'm in, bringing my sister Lotte", 'Sue | +Lotte of Sue'],
  ["No, I'm coming!", 'Sue'],
  ["No, I'm playing", 'Sue MAYBE'],
  ["No, I'm not coming", 'Sue NO'],
  ["No, I'm in Oslo", 'Sue NO'],
  ['+1 Bob', 'Sue | +Bob of Sue'],
  ['Tom W', 'Tom W'],
  ['Me and Bo', 'Sue | Bo'],
  ['Bo and I are in', 'Bo | Sue'],
  ["Bo and I can't come", 'Bo NO | Sue NO'],
  ["I'm in but Bo can't", 'Sue | Bo NO'],
  ["Sorry, can't make it, but Bo is coming", 'Sue NO | Bo'],
  ['Please add Bo', 'Bo'],
  ['@Tom', 'Tom MAYBE'],
  ['Tom, where did you park', 'Tom MAYBE | ?'],
  ['+1', 'Sue | + of Sue MAYBE'],
  ['me +1', 'Sue | + of Sue'],
  ['Yes, bringing my friend Bob', 'Sue | +Bob of Sue'],
  ['1. Ann\n2. Bo', 'Ann | Bo'],
])('takes the reply %j', (said, people) => {
  expect(read(`[19:02, 05/03/2026] Sue: ${said}`)).toBe(people);
});

it('gives back a line that is too long for any list', () => {
  expect(read(`Ann\n${'Bo, '.repeat(1300)}`)).toBe('Ann | ?');
});
