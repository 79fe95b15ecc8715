import { clausesOf, type Clause, type Joint } from './clauses';
import { LONGEST_CHAT_LINE } from './limits';
import type { IsKnown } from './messages';
import { isHarmless, isHedged, type Answer } from './phrases';

/** Somebody whom a line speaks of. */
export interface Said {
  /** Null for a guest with no name. */
  name: string | null;
  answer: Answer;
  /** `perhaps` is for the Bob of "Ann + Bob", who may well be a member. */
  guest?: 'yes' | 'perhaps';
  host?: string;
  /** Words beside their answer that were not understood, and may hold a guest or a second thought. */
  unread?: string;
}

export interface Setting {
  /** Who "me" is. */
  sender: string | null;
  /** Whose guest a "+1" is, where the line names nobody. */
  above: string | null;
  /** What a bare name means here. */
  usual: Answer;
  isKnown: IsKnown;
}

export interface LineReading {
  people: Said[];
  /** Some of it may be a name or an answer that was missed. */
  isUnclear: boolean;
  /** How many of the people come before that part. */
  unclearAt: number;
}

const MOST_HARMLESS_WORDS = 5;

type Person = Omit<Said, 'answer'> & { answer: Answer | null };

export function readLine(line: string, setting: Setting): LineReading {
  if (line.length > LONGEST_CHAT_LINE) return { people: [], isUnclear: true, unclearAt: 0 };
  const reader = new LineReader(setting);
  for (const { joint, clause } of clausesOf(line, setting.isKnown)) reader.take(clause, joint);
  return reader.finish();
}

class LineReader {
  private readonly people: Person[] = [];
  /** Those who wait for an answer, as Ann does in "Ann and Bo can't come". */
  private waiting: Person[] = [];
  /** Those whom an "and" or a "+" ties to the last one, as Ann is in "Ann and Bo (sick)". */
  private tied: Person[] = [];
  private self: Person | null = null;
  private host: Person | null = null;
  /** An answer that came before any name, and is the sender's unless names follow it. */
  private opening: Answer | null = null;
  private isUnclear = false;
  private unclearAt: number | null = null;
  private readonly leftOver: string[] = [];
  private isHedged = false;
  /** It opens with a greeting or with thanks. */
  private isPolite = false;

  constructor(private readonly setting: Setting) {}

  take(clause: Clause, joint: Joint): void {
    const last = this.people.at(-1);
    if (last && (joint === 'and' || joint === 'plus')) this.tied.push(last);
    else if (joint !== 'aside') this.tied = [];

    if (clause.kind === 'name') this.takeName(clause.name, clause.answer, joint);
    else if (clause.kind === 'self') {
      // "Bo and I can't" speaks for Bo. "Bo, I can't" only speaks to him.
      const isApart = joint === 'comma' || joint === 'but';
      if (clause.answer && !this.self) this.settle(isApart ? 'maybe' : clause.answer);
      this.takeSelf(clause.answer);
    } else if (clause.kind === 'answer') this.takeAnswer(clause.answer, joint);
    else if (clause.kind === 'guests') this.takeGuests(clause.names, clause.host, joint);
    else if (clause.kind === 'polite') this.isPolite ||= !last;
    else this.takeOther(clause.text, joint);
    if (this.isUnclear) this.unclearAt ??= this.people.length;
  }

  finish(): LineReading {
    if (this.opening && this.people.length === 0) this.takeSelf(this.opening);
    for (const text of this.leftOver) if (this.self) leaveUnread(this.self, text);
    const people = this.people.map((person): Said => {
      const answer = person.answer ?? this.opening ?? this.usualFor(person);
      return { ...person, answer: answer === 'yes' && this.isHedged ? 'maybe' : answer };
    });
    const isUnclear = people.length === 0 || (this.isUnclear && !this.self);
    return { people, isUnclear, unclearAt: this.unclearAt ?? 0 };
  }

  /** In talk, a name may only be that of whoever is spoken to. */
  private usualFor(person: Person): Answer {
    const isAddressed = this.isUnclear || (this.isPolite && !this.self);
    const isTalk = isAddressed && this.setting.sender !== null;
    return isTalk && person !== this.self ? 'maybe' : this.setting.usual;
  }

  private takeOther(text: string, joint: Joint): void {
    this.isHedged ||= isHedged(text) || (joint === 'but' && !isHarmless(text));
    if (joint === 'aside' && this.people.length > 0) return this.takeRemark(text);
    // "Ann, the tall Swede" may have one more person.
    this.isUnclear = true;
    this.leftOver.push(text);
    // The question mark of "Yes! Where is it?" is not about coming.
    if (joint !== 'aside') this.host = null;
  }

  /** No list of words has every way to say no, so "Ann (in hospital)" is left to the secretary. */
  private takeRemark(text: string): void {
    const last = this.people.at(-1)!;
    if (last !== this.self && !isHarmless(text)) doubt([...this.tied, last]);
    leaveUnread(last, text);
  }

  private takeName(name: string, answer: Answer | null, joint: Joint): void {
    const last = this.people.at(-1);
    if (joint === 'aside' && last?.guest && last.name === null) last.name = name;
    else if (joint === 'aside' && last) this.takeRemark(name);
    else if (joint === 'but' && !answer && !this.setting.isKnown(name)) this.takeOther(name, joint);
    else if (joint === 'plus') this.add({ name, answer, guest: 'perhaps', host: this.hostName() });
    else {
      if (this.opening && joint !== 'aside' && this.people.length === 0 && this.setting.sender)
        this.takeSelf(null);
      this.host = this.add({ name, answer });
    }
  }

  private takeSelf(answer: Answer | null): void {
    const { sender } = this.setting;
    if (sender === null) {
      this.isUnclear = true;
      return;
    }
    // "No, I'm playing" can mean either.
    if (this.opening === 'no' && answer === 'yes') this.opening = 'maybe';
    if (this.self) this.self.answer = weigh(this.self.answer, answer);
    else this.self = this.add({ name: sender, answer: weigh(this.opening, answer) });
    this.host = this.self;
    this.opening = null;
  }

  private takeAnswer(answer: Answer, joint: Joint): void {
    const last = this.people.at(-1);
    if (joint === 'aside' && !this.host && this.isUnclear) return;
    // The thumbs-up of "Thanks 👍" can be for anything.
    if (!last && !this.opening && this.isPolite && joint === 'aside' && answer === 'yes')
      this.opening = 'maybe';
    else if (!last) this.opening = weigh(this.opening, answer);
    else if (joint !== 'aside' && this.waiting.length > 0) this.settle(answer);
    else {
      last.answer = weigh(last.answer, answer);
      if (answer === 'no') doubt(this.tied);
    }
  }

  private takeGuests(names: (string | null)[], host: string | null, joint: Joint): void {
    const last = this.people.at(-1);
    if (joint === 'aside' && last && last !== this.self && names.length === 1 && !names[0]) {
      Object.assign(last, { guest: 'yes', host: host ?? last.host });
      return;
    }
    // A bare "+1" means "me too" as often as it means a guest.
    const isBare = joint === 'plus' && !last && !this.opening && this.setting.sender !== null;
    const hostName = host ?? this.hostName();
    for (const name of names) {
      const answer = isBare && !name && names.length === 1 ? 'maybe' : null;
      this.add({ name, answer, guest: 'yes', host: hostName });
    }
  }

  private hostName(): string | undefined {
    if (!this.host && this.setting.sender) this.takeSelf(this.opening ?? 'yes');
    return this.host?.name ?? this.setting.above ?? undefined;
  }

  private add(person: Person): Person {
    this.people.push(person);
    this.waiting.push(person);
    if (person.answer) this.settle(person.answer);
    return person;
  }

  private settle(answer: Answer): void {
    for (const person of this.waiting) person.answer ??= answer;
    this.waiting = [];
  }
}

/** A short "will be late" hides nobody. */
function leaveUnread(person: Person, text: string): void {
  if (isHarmless(text) && text.split(' ').length <= MOST_HARMLESS_WORDS) return;
  person.unread = person.unread ? `${person.unread} … ${text}` : text;
}

function doubt(people: Person[]): void {
  for (const person of people) person.answer ??= 'maybe';
}

/** Two answers of one person that differ are a doubt, but for a no with a thumbs-up after it. */
function weigh(first: Answer | null, second: Answer | null): Answer | null {
  if (!first || !second || first === second) return first ?? second;
  return first === 'no' ? 'no' : 'maybe';
}
