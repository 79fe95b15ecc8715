const NO_WINNER_WORDS = [
  'not (played|held|awarded|contested|known|recorded)',
  'no (winner|competition|contest|tournament|play|award|records?)',
  'cancell?ed|abandoned|postponed|void|vacant|none|nobody|unknown|covid(-19)?|n/a|n\\.a|tb[acd]',
  'ikke (spillet|afholdt|uddelt)|aflyst|ingen( vinder)?|ukendt',
  'ยกเลิก|ไม่มี(การแข่งขัน|ผู้ชนะ)?|งด(การแข่งขัน|แข่ง)?',
];
/** A reason may follow, as in "Not played (Covid)". A formula shows an empty cell as 0. */
const NO_WINNER = new RegExp(
  `^[(\\[]?(${NO_WINNER_WORDS.join('|')})( ?[(,:–—-].*| (due to|because) .*|[.)\\]]*)$|^(\\?+|0)$`,
  'iu',
);
const JOINT_MARK = / ?\((joint( winners?)?|tied?|shared|delt)\)$/i;
const BETWEEN_WINNERS = / ?[&/+;] ?| (?:and|og|และ) /iu;

export function saysNoWinner(text: string): boolean {
  return NO_WINNER.test(text);
}

/**
 * The winners in one cell. It is split only into names that are known or look whole, so that
 * "Fox & Hounds" and "Ann and Bo Lee" stay as they were typed.
 */
export function winnersIn(cell: string, isKnown: (name: string) => boolean): string[] {
  const text = cell.replace(JOINT_MARK, '') || cell;
  const parts = text.split(BETWEEN_WINNERS);
  if (isKnown(text) || parts.length === 1) return [text];
  const isWhole = (name: string): boolean => isKnown(name) || /^(?!the )\S+ \S/i.test(name);
  const atCommasToo = parts.flatMap((part) => part.split(/, ?/)).filter((name) => name !== '');
  const whole = [atCommasToo, parts].find((names) => names.length > 1 && names.every(isWhole));
  return whole ?? [text];
}
