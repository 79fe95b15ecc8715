import { isPlainObject } from 'es-toolkit';
import { Problem, type RequestFault } from './problem';

const MOST_DEPTH = 8;
const MOST_VALUES = 20_000;
const utf8 = new TextDecoder('utf-8', { fatal: true });

/** A body is a JSON object, whatever its Content-Type says. No body is an empty one. */
export function readJson(bytes: Buffer | undefined): object {
  if (!bytes?.length) return {};
  let body: unknown;
  try {
    body = JSON.parse(utf8.decode(bytes));
  } catch {
    throw new Problem(400, 'unreadable', 'The body is not JSON in UTF-8.');
  }
  if (isPlainObject(body)) return body;
  throw Problem.invalid([{ path: [], detail: 'The body must be a JSON object.' }]);
}

/** Finds what must reach neither the validator nor the database. */
export function shapeFaults(input: object): RequestFault[] {
  const faults: RequestFault[] = [];
  let values = 0;

  function visit(value: unknown, path: string[]): void {
    if (++values > MOST_VALUES)
      throw Problem.tooLarge(`A body holds ${MOST_VALUES} values at most.`);
    if (path.length > MOST_DEPTH)
      throw Problem.tooLarge(`A body nests ${MOST_DEPTH} deep at most.`);
    if (typeof value === 'string' && (value.includes('\0') || !value.isWellFormed())) {
      faults.push({ path, detail: 'This text holds a character that cannot be stored.' });
    }
    if (typeof value !== 'object' || value === null) return;
    for (const [key, inner] of Object.entries(value)) {
      // class-transformer would drop or misread a key such as "constructor".
      if (key in Object.prototype) faults.push(unknownField([...path, key]));
      else visit(inner, [...path, key]);
    }
  }

  visit(input, []);
  return faults;
}

export function unknownField(path: string[]): RequestFault {
  return { path, code: 'field-unknown', detail: `"${path.at(-1)}" is not a field here.` };
}
