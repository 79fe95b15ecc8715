import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';

const MOST_BYTES = 32 * 1024 * 1024;

interface ReadyAnswer {
  version: number;
  bytes: Buffer;
  etag: string;
}

/** Keeps JSON answers as ready bytes, each good for one version of the data behind it. */
@Injectable()
export class AnswerCache {
  private readonly ready = new LRUCache<string, ReadyAnswer>({
    maxSize: MOST_BYTES,
    sizeCalculation: (answer) => answer.bytes.length,
  });
  private readonly building = new Map<string, Promise<ReadyAnswer>>();

  /** `version` must have been read after the request came, and before `build` reads anything. */
  async send(
    reply: FastifyReply,
    key: string,
    version: number,
    build: () => Promise<object>,
  ): Promise<void> {
    const kept = this.ready.get(key);
    const answer = kept?.version === version ? kept : await this.buildOnce(key, version, build);
    void reply.header('etag', answer.etag).header('cache-control', 'private, no-cache');
    if (reply.request.headers['if-none-match']?.includes(answer.etag))
      void reply.status(304).send();
    else void reply.type('application/json; charset=utf-8').send(answer.bytes);
  }

  private buildOnce(
    key: string,
    version: number,
    build: () => Promise<object>,
  ): Promise<ReadyAnswer> {
    const job = `${key} ${version}`;
    let building = this.building.get(job);
    if (!building) {
      building = build()
        .then((body) => this.keep(key, version, body))
        .finally(() => this.building.delete(job));
      this.building.set(job, building);
    }
    return building;
  }

  private keep(key: string, version: number, body: object): ReadyAnswer {
    const bytes = Buffer.from(JSON.stringify(body));
    const etag = `"${createHash('sha1').update(bytes).digest('base64url')}"`;
    const answer = { version, bytes, etag };
    this.ready.set(key, answer);
    return answer;
  }
}
