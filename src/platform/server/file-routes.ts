import type { Readable } from 'node:stream';
import {
  applyDecorators,
  StreamableFile,
  UseInterceptors,
  type NestInterceptor,
} from '@nestjs/common';

import { ApiOkResponse } from '@nestjs/swagger';
import { deburr, kebabCase } from 'es-toolkit';
import type { FastifyReply } from 'fastify';
import { tap } from 'rxjs';
import type { PrintedPdf } from '../pdf/printed-pdf';

export const BINARY = { type: 'string', format: 'binary' };

const MEDIA_TYPES = {
  ics: 'text/calendar; charset=utf-8',
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  pdf: 'application/pdf',
  png: 'image/png',
  txt: 'text/plain; charset=utf-8',
  zip: 'application/zip',
  balut: 'application/gzip',
};
export type FileFormat = keyof typeof MEDIA_TYPES;

/** What a browser shows at its address, and a chat in a link's preview. */
const SHOWN_IN_PLACE: FileFormat[] = ['png', 'txt'];

export function GivesFile(...formats: FileFormat[]): MethodDecorator {
  const content = formats.map((format) => [MEDIA_TYPES[format], { schema: BINARY }] as const);
  const headers = formats.includes('pdf') ? PDF_HEADERS : undefined;
  return applyDecorators(
    ApiOkResponse({ content: Object.fromEntries(content), headers }),
    UseInterceptors(announceRespelling),
  );
}

const PDF_HEADERS = {
  'Respelt-Text': {
    description:
      'Up to three words that the fonts lack, and that are printed in Latin letters instead: percent-encoded, with commas between.',
    schema: { type: 'string' },
  },
};

class Download extends StreamableFile {
  respelt: string[] = [];
}

const announceRespelling: NestInterceptor = {
  intercept: (context, route) =>
    route.handle().pipe(
      tap((file) => {
        if (!(file instanceof Download) || file.respelt.length === 0) return;
        // Short, since a proxy takes only a few kB of headers.
        const words = file.respelt.slice(0, 3).map((word) => [...word].slice(0, 20).join(''));
        const reply = context.switchToHttp().getResponse<FastifyReply>();
        void reply.header('respelt-text', words.map(encodeURIComponent).join(','));
      }),
    ),
};

/** The name is cut down to plain letters and digits, since it goes into a header. */
export function asDownload(
  content: Uint8Array | Readable | PrintedPdf,
  name: string,
  format: FileFormat,
): StreamableFile {
  const plainName = kebabCase(deburr(name).replace(/[^A-Za-z0-9]+/g, ' '));
  const { bytes, respelt } = 'respelt' in content ? content : { bytes: content, respelt: [] };
  const download = new Download(bytes as Readable, {
    type: MEDIA_TYPES[format],
    disposition: `${SHOWN_IN_PLACE.includes(format) ? 'inline' : 'attachment'}; filename="${plainName}.${format}"`,
  });
  download.respelt = respelt;
  return download;
}
