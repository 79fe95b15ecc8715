import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import { acceptsGzip, compress, WORTH_COMPRESSING } from './compression';

const MOST_BYTES = 32 * 1024 * 1024;

interface ReadyAnswer {
  version: number;
  bytes: Buffer;
  /** Null for a small answer. */
  gzipped: Buffer | null;
  etag: string;
}

/** Keeps JSON answers as ready bytes, each good for one version of the data behind it. */
@Injectable()
export class AnswerCache {
  private readonly ready = new LRUCache<string, ReadyAnswer>({
    maxSize: MOST_BYTES,
    sizeCalculation: (answer) => answer.bytes.length + (answer.gzipped?.length ?? 0),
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
    const { request } = reply;
    const { etag, bytes, gzipped } = answer;
    void reply.headers({ etag, 'cache-control': 'private, no-cache', vary: 'accept-encoding' });
    if (request.headers['if-none-match']?.includes(etag)) return void reply.status(304).send();

    void reply.type('application/json; charset=utf-8');
    if (gzipped && acceptsGzip(request))
      void reply.header('content-encoding', 'gzip').send(gzipped);
    else void reply.send(bytes);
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

  private async keep(key: string, version: number, body: object): Promise<ReadyAnswer> {
    const bytes = Buffer.from(JSON.stringify(body));
    const etag = `"${createHash('sha1').update(bytes).digest('base64url')}"`;
    const gzipped = bytes.length < WORTH_COMPRESSING ? null : await compress(bytes);
    const answer = { version, bytes, gzipped, etag };
    this.ready.set(key, answer);
    return answer;
  }
}
