import type { Database } from './database';

/**
 * Keeps what lookups have found in the embedded database, until anything else uses it. It changes
 * only through its one connection, so until then a new query would find the same. A server can be
 * written to by other instances, so there every lookup is a query.
 */
export class Findings<Value> {
  private readonly found = new Map<string, Value>();
  private goodAt = -1;

  /** `query` sends exactly one statement, one call at a time. `hasLapsed` is for what time undoes. */
  constructor(
    private readonly database: Database,
    private readonly query: (keys: string[]) => Promise<Map<string, Value>>,
    private readonly hasLapsed: (value: Value) => boolean,
  ) {}

  async lookUp(keys: string[]): Promise<Map<string, Value>> {
    const { uses } = this.database;
    if (uses === null) return this.query(keys);
    if (uses !== this.goodAt) this.found.clear();

    const known = keys.flatMap((key): [string, Value][] => {
      const value = this.found.get(key);
      return value && !this.hasLapsed(value) ? [[key, value]] : [];
    });
    if (known.length === keys.length) return new Map(known);

    const fresh = await this.query(keys);
    for (const [key, value] of fresh) this.found.set(key, value);
    // Good only if the query was the very next use, and only until the one after.
    this.goodAt = uses + 1;
    return fresh;
  }
}
