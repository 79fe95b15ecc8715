import { groupBy, maxBy } from 'es-toolkit';
import type { Tournament } from '../tournament.entity';

/** What a schedule gives to its tournaments, and what each can have for itself instead. */
export const ARRANGEMENTS = ['startsAt', 'venue', 'notes', 'capacity'] as const;
export type Arrangements = Pick<Tournament, (typeof ARRANGEMENTS)[number]>;

/** Of several that are as common, the one that comes first. */
export function commonest<Value extends string | number | null>(values: Value[]): Value {
  const alike = Object.values(groupBy(values, (value) => `is ${JSON.stringify(value)}`));
  return maxBy(alike, (group) => group.length)![0]!;
}

/** The value that most of them have, field by field. What one alone has is nobody else's. */
export function usualArrangements(tournaments: Arrangements[]): Arrangements {
  function usual<Field extends keyof Arrangements>(field: Field): Arrangements[Field] | null {
    const values = tournaments.map((tournament) => tournament[field]);
    const value = commonest(values);
    const isShared = values.filter((each) => each === value).length > 1;
    return isShared || values.length === 1 ? value : null;
  }
  return {
    startsAt: usual('startsAt'),
    venue: usual('venue'),
    notes: usual('notes'),
    capacity: usual('capacity'),
  };
}

export function givenArrangements(asked: Partial<Arrangements>): (keyof Arrangements)[] {
  return ARRANGEMENTS.filter((field) => asked[field] !== undefined);
}
