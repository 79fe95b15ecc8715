import { isEqual } from 'es-toolkit';

export type Edits = Record<string, { from: unknown; to: unknown }>;

/** Sets the given fields, and says which of them differed; null if none did. */
export function applyEdit<Thing extends object>(thing: Thing, edit: Partial<Thing>): Edits | null {
  const edits: Edits = {};
  for (const field of Object.keys(edit) as (keyof Thing & string)[]) {
    const to = edit[field];
    if (to === undefined || isEqual(asStored(thing[field]), asStored(to))) continue;
    edits[field] = { from: thing[field], to };
    thing[field] = to;
  }
  return Object.keys(edits).length > 0 ? edits : null;
}

/** A request's nested values are instances of their DTOs, which equal no plain object. */
function asStored(value: unknown): unknown {
  return value === undefined ? value : JSON.parse(JSON.stringify(value));
}
