import { useRef } from 'react';
import type { Group, Person } from './people';

export interface Row {
  /** It stays the same while the row stands, even if a guest turns out to be a known player. */
  id: string;
  /** `added` is for those who have come onto the list since it was laid out. */
  group: Group | 'added';
  person: Person;
  /** A guest who has dropped out, say. */
  isGone: boolean;
}

/**
 * Keeps each row where it is, whatever changes, so that none moves under a finger. The rows are laid
 * out afresh when `layout` changes, and for as long as it is null.
 */
export function useSteadyRows(people: Person[], shown: Person[], layout: string | null): Row[] {
  const last = useRef<{ layout: string | null; rows: Row[] }>({ layout: null, rows: [] });
  const isFresh = layout === null || layout !== last.current.layout;
  const byId = new Map<string | null, Person>();
  for (const person of people) byId.set(person.playerId, person).set(person.signUpId, person);
  byId.delete(null);

  const kept = (isFresh ? [] : last.current.rows).map((row): Row => {
    const person = byId.get(row.id) ?? byId.get(row.person.playerId);
    return { ...row, person: person ?? row.person, isGone: !person };
  });
  const placed = new Set(kept.filter(({ group }) => group !== 'added').map(({ person }) => person));
  // A guest's new player can be read a moment before the sign-up that leads to it.
  const rows = kept.filter(({ group, person }) => group !== 'added' || !placed.has(person));
  const listed = new Set(rows.map(({ person }) => person));
  for (const person of shown.filter((each) => !listed.has(each))) {
    rows.push({ id: person.key, group: isFresh ? person.group : 'added', person, isGone: false });
  }
  last.current = { layout, rows };
  return rows;
}
