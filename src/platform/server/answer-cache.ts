import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { ReadyAnswer } from './ready-answer';

const MOST_BYTES = 32 * 1024 * 1024;
/** A key, its headers, and the 8 kB slab of Node's pool that a small answer keeps alive. */
const OVERHEAD_BYTES = 10 * 1024;

/** Keeps ready answers, each good for one version of the data behind it. */
@Injectable()
export class AnswerCache {
  private readonly ready = new LRUCache<string, { answer: ReadyAnswer; version: number }>({
    maxSize: MOST_BYTES,
    sizeCalculation: ({ answer }) => answer.size + OVERHEAD_BYTES,
  });
  private readonly building = new Map<string, Promise<ReadyAnswer>>();

  find(key: string, version: number): ReadyAnswer | undefined {
    const kept = this.ready.get(key);
    return kept?.version === version ? kept.answer : undefined;
  }

  /** `version` must have been read after the request came, and before `build` reads anything. */
  async obtain(key: string, version: number, build: () => Promise<object>): Promise<ReadyAnswer> {
    const job = `${key} ${version}`;
    const known = this.find(key, version) ?? this.building.get(job);
    if (known) return known;

    const building = build().then((body) => ReadyAnswer.of(body));
    this.building.set(job, building);
    try {
      const answer = await building;
      this.ready.set(key, { answer, version });
      return answer;
    } finally {
      this.building.delete(job);
    }
  }
}
