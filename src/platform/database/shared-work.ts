import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

const REST = { timesTheWork: 9, mostMs: 1000 };

/**
 * For costly reads that change too often to keep. Those who wait for the same one share its next
 * run, and never one that has begun, so nothing is stale. A rest follows a run that was shared, so
 * that a crowd of any size leaves the server most of its time for writes.
 */
export class SharedWork<Outcome> {
  private readonly latest = new Map<string, Run<Outcome>>();

  next(key: string, work: () => Promise<Outcome>): Promise<Outcome> {
    const ahead = this.latest.get(key);
    if (ahead && !ahead.hasBegun) return ahead.join(work);

    const run = new Run(ahead?.rested ?? nextTurn(), work);
    this.latest.set(key, run);
    void run.rested.then(() => {
      if (this.latest.get(key) === run) this.latest.delete(key);
    });
    return run.outcome;
  }
}

class Run<Outcome> {
  readonly outcome: Promise<Outcome>;
  readonly rested: Promise<void>;
  private beganAt = 0;
  private isShared = false;

  constructor(
    after: Promise<void>,
    private work: () => Promise<Outcome>,
  ) {
    this.outcome = after.then(() => {
      this.beganAt = performance.now();
      return this.work();
    });
    this.rested = Promise.allSettled([this.outcome]).then(() => this.rest());
  }

  get hasBegun(): boolean {
    return this.beganAt > 0;
  }

  /** The last to come gives the work, since what that request has read already is the newest. */
  join(work: () => Promise<Outcome>): Promise<Outcome> {
    this.work = work;
    this.isShared = true;
    return this.outcome;
  }

  private async rest(): Promise<void> {
    const taken = performance.now() - this.beganAt;
    if (this.isShared) await sleep(Math.min(REST.mostMs, REST.timesTheWork * taken));
  }
}
