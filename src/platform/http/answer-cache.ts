import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';

const MOST_BYTES = 32 * 1024 * 1024;
/** A key, an ETag, and the 8 kB slab of Node's pool that a small answer keeps alive. */
const OVERHEAD_BYTES = 10 * 1024;
/** So that an answer which a room asks for over and over takes a tenth of the server's time. */
const PAUSE = { timesTheWork: 9, mostMs: 1000 };

interface Kept {
  version: number;
  answer: Promise<unknown>;
}

interface Run {
  /** What each request that has joined it would do. Null once it has begun. */
  makers: (() => Promise<unknown>)[] | null;
  answer: Promise<unknown>;
  /** The next run for its key may then begin. */
  pauseEnded: Promise<void>;
}

/** Makes one answer for many requests. None gets an answer that is older than the request. */
@Injectable()
export class AnswerCache {
  private readonly kept = new LRUCache<string, Kept>({ maxSize: MOST_BYTES });
  private readonly latestRuns = new Map<string, Run>();

  /**
   * Keeps the answer while the data behind it has this version, which must have been read after the
   * request came.
   */
  keep<Answer extends { size: number }>(
    key: string,
    version: number,
    make: () => Promise<Answer>,
  ): Promise<Answer> {
    const known = this.kept.get(key);
    if (known?.version === version) return known.answer as Promise<Answer>;

    const answer = make();
    const isLatest = (): boolean => this.kept.peek(key)?.answer === answer;
    this.kept.set(key, { version, answer }, { size: OVERHEAD_BYTES });
    answer.then(
      ({ size }) =>
        isLatest() && this.kept.set(key, { version, answer }, { size: size + OVERHEAD_BYTES }),
      () => isLatest() && this.kept.delete(key),
    );
    return answer;
  }

  /**
   * For an answer that changes too often to keep. The requests that are waiting share the next run
   * of `make`, and none joins a run that has begun. After a run that several shared, the next one
   * waits, which leaves the server time for the scorers' turns.
   */
  share<Answer>(key: string, make: () => Promise<Answer>): Promise<Answer> {
    const latest = this.latestRuns.get(key);
    const run = latest?.makers ? latest : this.queueRun(key, latest?.pauseEnded ?? setImmediate());
    run.makers!.push(make);
    return run.answer as Promise<Answer>;
  }

  private queueRun(key: string, after: Promise<void>): Run {
    const makers: (() => Promise<unknown>)[] = [];
    let beganAt = 0;
    const answer = after.then(() => {
      run.makers = null;
      beganAt = performance.now();
      // The last to join has read its club most lately.
      return makers.at(-1)!();
    });
    const pauseEnded = Promise.allSettled([answer]).then(async () => {
      const workMs = performance.now() - beganAt;
      if (makers.length > 1) await sleep(Math.min(PAUSE.mostMs, PAUSE.timesTheWork * workMs));
      if (this.latestRuns.get(key) === run) this.latestRuns.delete(key);
    });
    const run: Run = { makers, answer, pauseEnded };
    this.latestRuns.set(key, run);
    return run;
  }
}
