import { randomUUID } from 'node:crypto';
import { isEqual, isUndefined, omitBy } from 'es-toolkit';
import type { ShieldRule } from '../../domain/ranking/shield';
import type { RequestFault } from '../../platform/http/problem';
import { dayInWords } from '../clubs/day-in-words';
import { nameKey } from '../players/name-keys';
import type { Season } from './season.entity';
import type { NewSeasonDto } from './seasons.dto';

export const DEFAULT_SHIELD: ShieldRule = { method: 'average' };

export function newSeason(clubId: string, fields: NewSeasonDto): Season {
  const { name, startsOn, endsOn, shield = DEFAULT_SHIELD } = fields;
  return { id: randomUUID(), clubId, importId: null, name, startsOn, endsOn, shield };
}

export function seasonFaults({ startsOn, endsOn, shield }: Season): RequestFault[] {
  const faults: RequestFault[] = [];
  if (endsOn < startsOn) {
    faults.push({
      path: ['endsOn'],
      detail: `The season cannot end before ${dayInWords(startsOn)}.`,
    });
  }
  if (shield.method === 'placings' && !shield.placingPoints) {
    const detail = 'A Shield by placings needs the points for each place, such as 10, 7, 5.';
    faults.push({ path: ['shield', 'placingPoints'], detail });
  }
  return faults;
}

export function isCopyOf(season: Season, other: Season): boolean {
  const essentials = ({ name, startsOn, endsOn, shield }: Season): unknown[] => [
    nameKey(name),
    startsOn,
    endsOn,
    omitBy({ ...shield }, isUndefined),
  ];
  return isEqual(essentials(season), essentials(other));
}
