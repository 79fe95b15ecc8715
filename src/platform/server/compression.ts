import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { gzippedTag } from '../http/entity-tags';

/** Below this, such as for one pad, compressing takes longer than sending. */
const WORTH_COMPRESSING = 8 * 1024;

export const JSON_TYPE = 'application/json; charset=utf-8';

export interface PackedJson {
  plain: Buffer;
  /** Null for a small answer. */
  gzipped: Buffer | null;
}

export async function packJson(body: object): Promise<PackedJson> {
  const plain = Buffer.from(JSON.stringify(body));
  return { plain, gzipped: plain.length < WORTH_COMPRESSING ? null : await promisify(gzip)(plain) };
}

export function acceptsGzip({ headers }: FastifyRequest): boolean {
  return /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i.test(headers['accept-encoding'] ?? '');
}

/** An onSend hook for JSON that was made for one request. */
export function compressLargeText(
  request: FastifyRequest,
  reply: FastifyReply,
  payload: unknown,
  done: (error: Error | null, payload?: unknown) => void,
): void {
  if (typeof payload !== 'string' || payload.length < WORTH_COMPRESSING) return done(null, payload);
  void reply.header('vary', 'accept-encoding');
  if (!acceptsGzip(request)) return done(null, payload);
  void reply.header('content-encoding', 'gzip');
  const etag = reply.getHeader('etag');
  if (typeof etag === 'string') void reply.header('etag', gzippedTag(etag));
  gzip(payload, done);
}
