import { dropRightWhile, dropWhile } from 'es-toolkit';
import { namesAMonth, yearsIn, type Years } from './date-words';

const BEFORE_OTHER_DATES =
  /^[^\d]*(\b(as (of|at)|updated|printed|revised|saved|exported|created|generated|next|after|since|until|up to|starts|opens|ends|founded|opdateret|udskrevet|næste|efter|pr\.)(?!\p{L})|ปรับปรุง|ณ วันที่|ครั้งต่อไป)/iu;

/** A date in such a title is not that of a night's results. */
export function datesSomethingElse(title: string): boolean {
  // The year of "Shield 2026, updated 5 March" is not the date.
  const text = title.replace(/^(\D*)\d{4}(\D\d\d)?(?![\d/.-])/, '$1');
  return BEFORE_OTHER_DATES.test(text) || /cancell?ed|aflyst|postponed\W*$/i.test(title);
}

/** A title's years, but not that in which the club began. */
export function seasonYearsIn(title: string): Years | null {
  return yearsIn(
    title.replace(/\b(est(ablished)?|since|founded|siden|grundlagt)\W+(in )?\d{4}/i, ''),
  );
}

/** For a title, or a sheet's name. */
export function namesStandings(title: string): boolean {
  return /standings|summary|leaderboard|overall|totals|so far|to date|stilling|oversigt|สรุป/i.test(
    title,
  );
}

export function namesARoster(sheetName: string): boolean {
  return /members|roster|medlemmer|สมาชิก/i.test(sheetName);
}

export function namesNotes(sheetName: string): boolean {
  return /read ?me|notes|instructions|help|about|rules|noter|læs mig|vejledning|หมายเหตุ/i.test(
    sheetName,
  );
}

const CUP = /\b(cup|trophy|championships?|interport|memorial)\b|pokal|mesterskab|ถ้วย/i;
const WEEKDAY = /^((mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?|on|\p{L}+dag|den|d\.)$/iu;

/** The cup's name in a title or a heading such as "Spring Cup, Thursday 5 March 2026". */
export function cupIn(text: string): string | null {
  const parts = text.split(/\d+(?:st|nd|rd|th)?|[(),:]| [-–] /);
  const name =
    parts
      .find((part) => CUP.test(part))
      ?.trim()
      .split(' ') ?? [];
  const isOfTheDate = (word: string): boolean => namesAMonth(word) || WEEKDAY.test(word);
  const trimmed = dropRightWhile(name, isOfTheDate);
  // "March Cup, 5 March" keeps its month, and "5 March Spring Cup" loses it.
  return (CUP.test(parts[0]!) ? trimmed : dropWhile(trimmed, isOfTheDate)).join(' ') || null;
}

/** Such as "Week 3", which stands for a night and lacks its date. */
export function namesANight(heading: string): boolean {
  const isNumbered = /^(night|week|wk|event|meeting|aften|uge|ครั้งที่) ?\d/i.test(heading);
  return isNumbered || /\d[/.-]\d/.test(heading) || namesAMonth(heading) || CUP.test(heading);
}

/** Whether a line of its own puts those below it among the guests, or among the members. Else null. */
export function headsGuests(title: string): boolean | null {
  if (/^(guests|visitors|gæster|แขก):?$/i.test(title)) return true;
  return /^(members|medlemmer|สมาชิก):?$/i.test(title) ? false : null;
}

const COUNTS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const GAMES_STATED = new RegExp(
  `(?<![\\w/.-])(\\d\\d?|${COUNTS.join('|')}) ?(?:games|spil\\b|เกม)( (?:a|per|each|pr\\.?) (?:night|evening|aften))?`,
);

/** Such as "6 games a night", or "6 games" beside a date. "Best 30 games" is about the season. */
export function gamesStatedIn(title: string, isOfOneNight: boolean): string | null {
  const [, count, each] = GAMES_STATED.exec(title.toLowerCase()) ?? [];
  const isOfSeason = /\b(best|min(imum)?|least|qualify|counts?|bedste)\b/i.test(title);
  if (!count || !(each || (isOfOneNight && !isOfSeason))) return null;
  return COUNTS.includes(count) ? String(COUNTS.indexOf(count) + 1) : count;
}

/** In a list of names with no headings: its title, or its count. */
export function isAboutARoster(text: string): boolean {
  return /\b(members?|membership|roster|list of|players|balut|club|committee|total|updated)\b|medlem|spillere|klub|รายชื่อ|สมาชิก/i.test(
    text,
  );
}

/** "Ann Lee" in "1. Ann Lee". */
export function withoutListMark(name: string): string {
  return name.replace(/^(\d+[.)]|[-•*])\s+/, '');
}
