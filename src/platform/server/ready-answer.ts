import { createHash } from 'node:crypto';
import type { OutgoingHttpHeaders } from 'node:http';
import type { FastifyReply } from 'fastify';
import { gzippedTag } from '../http/entity-tags';
import { acceptsGzip, JSON_TYPE, packJson } from './compression';
import { changedSinceRead, statusOfRead } from './conditional-reads';
import { sendProblem } from './problem.filter';

interface Form {
  etag: string;
  bytes: Buffer;
  headers: Record<200 | 304, OutgoingHttpHeaders>;
}

/** A JSON answer with its headers, made once for any number of readers. */
export class ReadyAnswer {
  private constructor(
    private readonly plain: Form,
    private readonly gzipped: Form | null,
  ) {}

  static async of(body: object): Promise<ReadyAnswer> {
    const { plain, gzipped } = await packJson(body);
    const etag = `"${createHash('sha1').update(plain).digest('base64url')}"`;
    return new ReadyAnswer(
      formOf(plain, etag),
      gzipped && formOf(gzipped, gzippedTag(etag), { 'content-encoding': 'gzip' }),
    );
  }

  get size(): number {
    return this.plain.bytes.length + (this.gzipped?.bytes.length ?? 0);
  }

  /** Past Fastify, which has nothing left to add. */
  send(reply: FastifyReply): void {
    const { request } = reply;
    const form = this.gzipped && acceptsGzip(request) ? this.gzipped : this.plain;
    const status = statusOfRead(request, form.etag);
    if (status === 412) return sendProblem(reply, changedSinceRead());
    const response = reply.hijack().raw.writeHead(status, form.headers[status]);
    response.end(status === 200 ? form.bytes : undefined);
  }
}

function formOf(bytes: Buffer, etag: string, encoding: OutgoingHttpHeaders = {}): Form {
  const caching = { etag, 'cache-control': 'private, no-cache', vary: 'accept-encoding' };
  const content = { 'content-type': JSON_TYPE, 'content-length': String(bytes.length) };
  return { etag, bytes, headers: { 200: { ...caching, ...content, ...encoding }, 304: caching } };
}
