import { withoutMarks } from '../../../players/name-marks';
import { headingKey, meaningIn } from '../../import/layout/words/heading-words';
import { summaryIn } from '../../import/layout/words/summary-words';
import type { Written } from './placed-name';

/** `Players` can hold several names in one cell, and `Place` is one of a row's players. */
export type TeamMeaning =
  | 'Player'
  | 'Players'
  | 'Place'
  | 'First name'
  | 'Last name'
  | 'Member No'
  | 'Team'
  | 'Club'
  | 'Not read';

/** Besides those that any import knows. They are tried on a heading's key. */
const HEADINGS: [TeamMeaning, RegExp][] = [
  ['Club', /^(club(s|name)|klubnavn)$/],
  ['Team', /^(team(s|name|no|number)|side|pair|holdnavn|ชื่อทีม)$/],
  ['Players', /^(players|(team)?members|names|lineup|spillere|สมาชิก)$/],
  ['Not read', /^(time|when|where|start|dress|cost|from|to|subject|sent|ps|nb)$/],
  ['Place', /^(player|p|name|member|spiller|navn|ผู้เล่น|คนที่)\d+$/],
  ['Place', /^(captain|partner|kaptajn|กัปตัน|(reserve|sub|substitute|สำรอง)\d*)$/],
];
const SHARED = ['Player', 'First name', 'Last name', 'Member No', 'Team', 'Club'] as const;

export function teamMeaningIn(heading: string): TeamMeaning | null {
  const key = headingKey(heading);
  const own = HEADINGS.find(([, pattern]) => pattern.test(key));
  if (own) return own[0];
  const meaning = meaningIn(heading);
  return meaning && (SHARED.find((each) => each === meaning) ?? 'Not read');
}

const TEAM_WORD = /(?<!\p{L})(team|pair|hold|club|klub)(?!\p{L})|^ทีม/iu;
const LETTER_OR_NUMBER = /(^|\s)([A-H]|I{2,3}|\d{1,2})$/i;

/** Such as "Team Red", "Harbour A" or "Hill 2". */
export function looksLikeATeam(text: string): boolean {
  return TEAM_WORD.test(text) || LETTER_OR_NUMBER.test(text);
}

const NOTHING = /^([\p{Pd}?]+|n\/a|none|tb[acd]|vacant)$/iu;

export function meansNoSide(text: string): boolean {
  return NOTHING.test(text) || /^(no (team|club)|reserves?|subs|substitutes|reserver)$/i.test(text);
}

/** An empty place, a row's number or a count of the players. */
export function meansNobody(text: string): boolean {
  const isCount = /^\d+ (players|teams)$/i.test(text) || summaryIn(text) === 'total';
  return NOTHING.test(text) || /^\d+[.)]?$/.test(text) || isCount;
}

/** Such as "See you all on Friday!", or "Interport 2026". */
export function isProse(text: string): boolean {
  return (
    /^# |\p{Ll}[!?]+$|\b(19|20|25)\d\d\b/u.test(text) || withoutMarks(text).split(' ').length > 6
  );
}

const LIST_MARK = /^(\d{1,3}[.)]\s*|[-•*–]\s+)/;
const ROLE = /\s*[([](c|capt\.?|captain|res\.?|reserve|sub)[)\]]/giu;
const EMOJI =
  /([\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]|\uFE0F)\u200D?/gu;

export function isListed(text: string): boolean {
  return LIST_MARK.test(text);
}

/** Without its number in a list, a captain's mark or an emoji. */
export function bareText(text: string): string {
  return text.replace(LIST_MARK, '').replace(ROLE, '').replace(EMOJI, '').trim();
}

/** Each of "Ann, Bo & Cy". */
export function namesIn(written: Written): Written[] {
  const parts = written.text
    .replace(/(?<=\p{L}{2})(?<![JS]r)\.$/u, '')
    .split(/[,;&+/]| (?:and|og|และ) /);
  return parts.flatMap((part) => (part.trim() ? { ...written, text: part.trim() } : []));
}
