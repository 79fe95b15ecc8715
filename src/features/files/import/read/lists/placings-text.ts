import { uniqBy } from 'es-toolkit';
import type { Placing } from '../../../../../domain/ranking/away';
import { NAME_LENGTH } from '../../../../../platform/http/fields';
import { nameKey } from '../../../../players/name-keys';
import { LARGEST_FIELD } from '../../../../tournaments/away/away.dto';

export type FilePlacing = Omit<Placing, 'playerId'>;

export const PLACINGS_EXAMPLE = '2, or 2 of 5, or Hill A: 1 of 8; Hill B: 6 of 8';

/** A team's name that holds a colon, a semicolon or a quotation mark is quoted, as in CSV. */
const PLACING =
  / ?(?:(?:"((?:[^"]|"")+)"|([^:;"]+)): ?)?(\d+)(?:st|nd|rd|th)?(?: of (\d+))? ?(?:;|$)/giy;

export function placingsInWords(placings: FilePlacing[]): string {
  const inWords = ({ team, place, of }: FilePlacing): string => {
    const holder = team && /[:;"]/.test(team) ? `"${team.replaceAll('"', '""')}"` : team;
    return `${holder ? `${holder}: ` : ''}${place}${of ? ` of ${of}` : ''}`;
  };
  return placings.map(inWords).join('; ');
}

/** Null where it is not such a list, has a place that cannot be, or places one side twice. */
export function placingsIn(text: string): FilePlacing[] | null {
  const parts = [...text.matchAll(PLACING)];
  if (parts.map(([whole]) => whole).join('') !== text) return null;
  const placings = parts.map(([, quoted, plain, place, of]): FilePlacing => {
    const team = (quoted?.replaceAll('""', '"') ?? plain)?.trim() || null;
    return { place: Number(place), of: of ? Number(of) : null, team };
  });
  const sides = uniqBy(placings, ({ team }) => nameKey(team ?? ''));
  return placings.every(isSound) && sides.length === placings.length ? placings : null;
}

function isSound({ place, of, team }: FilePlacing): boolean {
  const field = of ?? LARGEST_FIELD;
  const isName = team === null || (team.length <= NAME_LENGTH && !/\p{Cc}/u.test(team));
  return isName && place >= 1 && place <= field && field >= 2 && field <= LARGEST_FIELD;
}
