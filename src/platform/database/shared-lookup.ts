interface Round<Value> {
  keys: Set<string>;
  shared: Map<string, Promise<unknown>>;
  answers: Promise<Map<string, Value>>;
}

/**
 * Lets the lookups that are waiting share the next query. None joins a query that has already
 * begun, so each sees all that was committed before it was asked: nothing here can be stale.
 */
export class SharedLookup<Value> {
  private waiting: Round<Value> | null = null;
  private running: Promise<unknown> = Promise.resolve();

  constructor(private readonly load: (keys: string[]) => Promise<Map<string, Value>>) {}

  async find(key: string): Promise<Value | null> {
    this.waiting ??= this.nextRound();
    this.waiting.keys.add(key);
    return (await this.waiting.answers).get(key) ?? null;
  }

  /** Does work once for all who wait for the same query. It must call `find` before any `await`. */
  share<Outcome>(name: string, work: () => Promise<Outcome>): Promise<Outcome> {
    const known = this.waiting?.shared.get(name) as Promise<Outcome> | undefined;
    if (known) return known;
    const outcome = work();
    this.waiting?.shared.set(name, outcome);
    return outcome;
  }

  private nextRound(): Round<Value> {
    const keys = new Set<string>();
    const answers = this.running
      // The requests that have already arrived get their turn to join.
      .then(() => new Promise(setImmediate))
      .then(() => {
        this.waiting = null;
        return this.load([...keys]);
      });
    this.running = answers.catch(() => undefined);
    return { keys, shared: new Map(), answers };
  }
}
