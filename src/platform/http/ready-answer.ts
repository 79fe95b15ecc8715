import { createHash } from 'node:crypto';
import type { OutgoingHttpHeaders } from 'node:http';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { acceptsGzip, JSON_TYPE, packJson } from './compression';

interface Form {
  status: number;
  headers: OutgoingHttpHeaders;
  bytes?: Buffer;
}

/** A JSON answer with its headers, made once for any number of readers. */
export class ReadyAnswer {
  private constructor(
    private readonly etag: string,
    private readonly unchanged: Form,
    private readonly plain: Form,
    private readonly gzipped: Form | null,
  ) {}

  static async of(body: object, commonHeaders: OutgoingHttpHeaders): Promise<ReadyAnswer> {
    const { plain, gzipped } = await packJson(body);
    const etag = `"${createHash('sha1').update(plain).digest('base64url')}"`;
    const headers = {
      ...commonHeaders,
      etag,
      'cache-control': 'private, no-cache',
      vary: 'accept-encoding',
    };
    return new ReadyAnswer(
      etag,
      { status: 304, headers },
      carrying(plain, headers),
      gzipped && carrying(gzipped, { ...headers, 'content-encoding': 'gzip' }),
    );
  }

  get size(): number {
    return (this.plain.bytes?.length ?? 0) + (this.gzipped?.bytes?.length ?? 0);
  }

  /** Past Fastify, which has nothing left to add. */
  send(reply: FastifyReply): void {
    const { status, headers, bytes } = this.formFor(reply.request);
    reply.hijack().raw.writeHead(status, headers).end(bytes);
  }

  private formFor(request: FastifyRequest): Form {
    if (request.headers['if-none-match']?.includes(this.etag)) return this.unchanged;
    return this.gzipped && acceptsGzip(request) ? this.gzipped : this.plain;
  }
}

function carrying(bytes: Buffer, headers: OutgoingHttpHeaders): Form {
  const content = {
    'content-type': JSON_TYPE,
    'content-length': String(bytes.length),
  };
  return { status: 200, headers: { ...headers, ...content }, bytes };
}
