interface Round<Value> {
  keys: Set<string>;
  answers: Promise<Map<string, Value | undefined>>;
}

/**
 * Lets the lookups that are waiting share the next query. None joins a query that has already
 * begun, so each sees all that was committed before it was asked: nothing here can be stale.
 */
export class SharedLookup<Value> {
  private waiting: Round<Value> | null = null;
  private running: Promise<unknown> = Promise.resolve();

  constructor(private readonly load: (keys: string[]) => Promise<Map<string, Value | undefined>>) {}

  async find(key: string): Promise<Value | null> {
    this.waiting ??= this.nextRound();
    this.waiting.keys.add(key);
    return (await this.waiting.answers).get(key) ?? null;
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
    return { keys, answers };
  }
}
