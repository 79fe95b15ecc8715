import { dropRightWhile, dropWhile } from 'es-toolkit';
import { namesAMonth } from './date-words';

// What the first words of a row, or a title, say that it is.

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

const TOTAL =
  /^((grand|sub|night|season)[ -]?)?(totals?|sum)$|^(i ?alt|samlet|รวม(ทั้งหมด|ทั้งสิ้น|คะแนน)?|คะแนนรวม)$/;
const GAMES = /^((no|number) of games|games( played)?|antal spil|จำนวนเกม)$/;
const THAI_SUMMARY = /^((คะแนน|ค่า)?(เฉลี่ย|สูงสุด|ต่ำสุด)|จำนวน.*|ผู้ชนะ|ผู้เข้าร่วม|อันดับ|หมายเหตุ)$/;
const SUMMARY_WORDS = words(`total totals average averages avg ave mean median players attendance
  turnout attended present played entries count highest lowest winner winners score scores position
  positions notes note gennemsnit snit gns antal deltagere spillere højeste laveste vinder noter
  winning wooden venue host fremmødte fremmøde`);
const FILLERS = words(`of the per for no number game games night nights season year team club
  running best top high low max min all pr af aften spil
  on spoon aftenens spiller`);

const OTHER_FIGURES = words(`fee fees subs paid payments kitty attendance positions placings places
  ranks kontingent betalt fremmøde placeringer`);

/** People are called these too, so such a row is a summary only where its figures show it. */
const EXTREMES = words('max maximum best top high bedste min minimum worst low');

export type Summary = 'total' | 'games' | 'extreme' | 'other';

export function summaryIn(label: string): Summary | null {
  const parts = label.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
  const text = parts.join(' ');
  if (TOTAL.test(text)) return 'total';
  if (GAMES.test(text)) return 'games';
  if (THAI_SUMMARY.test(text) || /. (sub)?(totals?|average)$/.test(text)) return 'other';
  const isAbout = (word: string): boolean =>
    SUMMARY_WORDS.has(word) || FILLERS.has(word) || namesAMonth(word);
  const isOfExtreme =
    parts.length > 1 && parts.some((word) => EXTREMES.has(word)) && !parts.some(namesAMonth);
  if ((isOfExtreme || parts.some((word) => SUMMARY_WORDS.has(word))) && parts.every(isAbout))
    return 'other';
  return EXTREMES.has(label.toLowerCase()) ? 'extreme' : null;
}

/** A date in such a title is not that of a night's results. */
export function datesSomethingElse(title: string): boolean {
  return /\b(as (of|at)|updated|printed|revised|saved|exported|created|generated|cancell?ed|postponed|aflyst|next|after|since|until|up to|starts|ends|founded|opdateret|udskrevet|næste|efter|pr\.)(?!\p{L})|ปรับปรุง|ณ วันที่|ครั้งต่อไป/iu.test(
    title,
  );
}

/** For a title, or a sheet's name. */
export function namesStandings(title: string): boolean {
  return /standings|summary|leaderboard|overall|totals|so far|to date|stilling|oversigt|สรุป/i.test(
    title,
  );
}

/** A title, or a sheet's name, over figures that are no scores. */
export function namesOtherFigures(title: string): boolean {
  const parts = title.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
  const isOther = (word: string): boolean => OTHER_FIGURES.has(word);
  return parts.some(isOther) && parts.every((word) => isOther(word) || FILLERS.has(word));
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

/** Such as "(6 games)". */
export function gamesStatedIn(title: string): string | null {
  return /(?<![\d/.-])(\d\d?) ?(?:games|spil\b|เกม)/i.exec(title)?.[1] ?? null;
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
