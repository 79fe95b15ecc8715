import { namesAMonth } from './date-words';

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
const LIKE_NAMES = words('note ave mean count present winner host spoon');

export type Summary = 'total' | 'games' | 'name-like' | 'other';

export function summaryIn(label: string): Summary | null {
  const parts = label.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
  const text = parts.join(' ');
  if (TOTAL.test(text)) return 'total';
  const isLikeAName = (word: string): boolean =>
    EXTREMES.has(word) || LIKE_NAMES.has(word) || namesAMonth(word);
  if (parts.every(isLikeAName)) return parts.every(namesAMonth) ? null : 'name-like';
  if (GAMES.test(text)) return 'games';
  if (THAI_SUMMARY.test(text) || /. (sub)?(totals?|average)$/.test(text)) return 'other';
  const isAbout = (word: string): boolean =>
    SUMMARY_WORDS.has(word) || FILLERS.has(word) || namesAMonth(word);
  const isTelling = parts.some((word) => SUMMARY_WORDS.has(word) || EXTREMES.has(word));
  return isTelling && parts.every(isAbout) ? 'other' : null;
}

/** A title, or a sheet's name, over figures that are no scores. */
export function namesOtherFigures(title: string): boolean {
  const parts = title.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
  const isOther = (word: string): boolean => OTHER_FIGURES.has(word);
  return parts.some(isOther) && parts.every((word) => isOther(word) || FILLERS.has(word));
}
