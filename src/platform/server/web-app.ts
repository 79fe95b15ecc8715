import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { withTimeout } from 'es-toolkit';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { PACKAGE_ROOT } from '../config/package';
import { Problem } from '../http/problem';
import { headersOf, htmlOf, refusalPage, type EmbeddedPage } from './embedded-page';
import { withNoIndex, withPreview, type LinkPreview } from './page-head';
import { answerError, reportedProblem } from './problem.filter';

const ROOT = join(PACKAGE_ROOT, 'dist/web');
/** Their addresses stay the same from release to release. */
const FIXED_FILES = [
  'licences.txt',
  'service-worker.js',
  'manifest.webmanifest',
  'icon-192.png',
  'icon-512.png',
];
/** A database that hangs must not keep a visitor from the page, which can say what is wrong. */
const MOST_PREVIEW_MS = 2000;

/** What the features tell the server of pages. */
export interface PageSource {
  /** Null for a page that is not for strangers, which search engines are asked to leave. */
  previewOf(path: string): Promise<LinkPreview | null>;
  /** What is served at `/embed/{name}`: the only pages that another site may frame. */
  embeddedPage(name: string, query: Record<string, unknown>): Promise<EmbeddedPage>;
}

/** Serves the built pages. Any other address outside the API is a page, which the app routes itself. */
export async function serveWebApp(app: NestFastifyApplication, source: PageSource): Promise<void> {
  const fastify = app.getHttpAdapter().getInstance();
  await fastify.register(async (pages) => {
    pages.setErrorHandler((error, _request, reply) => answerError(error, reply));
    // An asset's name has its hash in it, so it never changes.
    const forGood = { immutable: true, maxAge: '1y', preCompressed: true };
    await pages.register(fastifyStatic, {
      root: join(ROOT, 'assets'),
      prefix: '/assets',
      wildcard: false,
      ...forGood,
    });
    const afresh = { immutable: false, maxAge: 0 };
    for (const file of FIXED_FILES) {
      pages.get(`/${file}`, (_request, reply) => reply.sendFile(file, ROOT, afresh));
    }
    pages.get<{ Params: { name: string }; Querystring: Record<string, unknown> }>(
      '/embed/:name',
      async ({ params, query }, reply) => {
        const page = await source.embeddedPage(params.name, query).catch((error: unknown) => {
          const problem = reportedProblem(error, reply);
          void reply.status(problem.status);
          return refusalPage(problem);
        });
        return sendHtml(reply.headers(headersOf(page)), htmlOf(page));
      },
    );
    pages.get('/*', async (request, reply) => {
      if (/^\/(api|assets)\//.test(request.url)) throw Problem.notFound('route');
      return sendHtml(reply, await appPage(request, source));
    });
  });
}

async function appPage({ url, log }: FastifyRequest, source: PageSource): Promise<string> {
  const html = await readFile(join(ROOT, 'index.html'), 'utf8');
  try {
    const preview = await withTimeout(() => source.previewOf(url.split('?')[0]!), MOST_PREVIEW_MS);
    return preview ? withPreview(html, preview) : withNoIndex(html);
  } catch (err) {
    // With no word to search engines, or an outage would take public pages out of them.
    log.warn({ err }, 'A page was sent without its link preview');
    return html;
  }
}

/** Every cache must ask again, since what is public now may not be in a moment. */
function sendHtml(reply: FastifyReply, html: string): FastifyReply {
  const etag = `"${createHash('sha1').update(html).digest('base64url')}"`;
  return reply
    .type('text/html; charset=utf-8')
    .headers({ etag, 'cache-control': 'private, no-cache' })
    .send(html);
}
