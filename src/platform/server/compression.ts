import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { gzippedTag } from '../http/entity-tags';

/** On a slow line, each kilobyte takes a fiftieth of a second. */
const WORTH_COMPRESSING = 1024;
/** For an answer such as one pad, which follows every turn and whose ETag goes into the next write. */
const WORTH_RETAGGING = 8 * 1024;
const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i;

const compress = promisify(gzip);
/** Many readers are sent the very same Buffer, which is compressed once for them all. */
const compressed = new WeakMap<Buffer, Buffer | Promise<Buffer>>();

/** An onSend hook. Files are streams, and pass through as they are. */
export function compressLargeAnswer(
  request: FastifyRequest,
  reply: FastifyReply,
  payload: unknown,
  done: (error: Error | null, payload?: unknown) => void,
): void {
  const isWhole = typeof payload === 'string' || Buffer.isBuffer(payload);
  if (!isWhole || !isWorthCompressing(reply, payload.length)) return done(null, payload);
  void reply.header('vary', 'accept-encoding');
  if (!ACCEPTS_GZIP.test(request.headers['accept-encoding'] ?? '')) return done(null, payload);

  void reply.header('content-encoding', 'gzip');
  const etag = reply.getHeader('etag');
  if (typeof etag === 'string') void reply.header('etag', gzippedTag(etag));
  const bytes = typeof payload === 'string' ? Buffer.from(payload) : payload;
  const gzipped = compressed.get(bytes) ?? compressOnce(bytes);
  if (Buffer.isBuffer(gzipped)) done(null, gzipped);
  else gzipped.then((ready) => done(null, ready), done);
}

function isWorthCompressing(reply: FastifyReply, length: number): boolean {
  // A picture is compressed already.
  if (reply.getHeader('content-type') === 'image/png') return false;
  const isForWriting = reply.hasHeader('etag') && reply.getHeader('cache-control') === 'no-store';
  return length >= (isForWriting ? WORTH_RETAGGING : WORTH_COMPRESSING);
}

function compressOnce(bytes: Buffer): Promise<Buffer> {
  const compressing = compress(bytes).then((gzipped) => {
    compressed.set(bytes, gzipped);
    return gzipped;
  });
  compressed.set(bytes, compressing);
  return compressing;
}
