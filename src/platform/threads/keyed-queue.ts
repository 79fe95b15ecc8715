import { Mutex } from 'es-toolkit';

/** Runs work one at a time for each key, in order of arrival. Different keys run side by side. */
export class KeyedQueue {
  private readonly locks = new Map<string, Mutex>();

  async run<Outcome>(key: string, work: () => Promise<Outcome>): Promise<Outcome> {
    const lock = this.locks.get(key) ?? new Mutex();
    this.locks.set(key, lock);
    await lock.acquire();
    try {
      return await work();
    } finally {
      lock.release();
      if (!lock.isLocked) this.locks.delete(key);
    }
  }
}
