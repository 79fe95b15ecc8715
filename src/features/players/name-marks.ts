import { nameKey } from './name-keys';

const GUEST_MARK = /\s*[([]\s*(g|guest|gæst|gaest|แขก)\.?\s*[)\]]/giu;
const STARS = /^[\s*†]+|[\s*†]+$/g;

/** Only before a full name, since Mr Tan and Mrs Tan are two. */
const HONORIFIC = /^((mrs?|ms|miss|dr|khun|hr|fru)\.? |(คุณ|นาย|นางสาว|นาง|น\.ส\.) ?)(?=\S+ \S)/u;

export function isMarkedGuest(name: string): boolean {
  return name.search(GUEST_MARK) >= 0;
}

/** Without the stars, or the "(G)", that a sheet's keeper puts beside a name. */
export function withoutMarks(name: string): string {
  const bare = name.replace(GUEST_MARK, '').replace(STARS, '');
  return /[\p{L}\d]/u.test(bare) ? bare : name;
}

/** Equal for "Ann Lee", "Lee, Ann", "Mrs Ann Lee" and "Ann Lee*". */
export function plainKey(name: string): string {
  const parts = withoutMarks(nameKey(name)).replace(HONORIFIC, '').split(',');
  return nameKey(parts.length === 2 ? parts.toReversed().join(' ') : parts.join(','));
}
