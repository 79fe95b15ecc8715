import type { Readable } from 'node:stream';
import { applyDecorators, createParamDecorator, StreamableFile } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiBody, ApiConsumes, ApiOkResponse } from '@nestjs/swagger';
import { deburr, kebabCase } from 'es-toolkit';
import type { FastifyRequest } from 'fastify';
import { FILE_LIMITS } from '../sheets/sheet';

const BINARY = { type: 'string', format: 'binary' };

const MEDIA_TYPES = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  pdf: 'application/pdf',
  balut: 'application/gzip',
};
export type FileFormat = keyof typeof MEDIA_TYPES;

export interface UploadConfig {
  bodyLimit?: number;
}

/** For a route whose body is a file, whatever its Content-Type says. */
export function TakesFile(): MethodDecorator {
  return applyDecorators(
    RouteConfig({ bodyLimit: FILE_LIMITS.bytes } satisfies UploadConfig),
    ApiConsumes('application/octet-stream'),
    ApiBody({ schema: BINARY, description: 'The file itself: CSV or xlsx.' }),
  );
}

export const FileBody = createParamDecorator(
  (_, context) => context.switchToHttp().getRequest<FastifyRequest>().body ?? Buffer.alloc(0),
);

export function GivesFile(...formats: FileFormat[]): MethodDecorator {
  const content = formats.map((format) => [MEDIA_TYPES[format], { schema: BINARY }] as const);
  return ApiOkResponse({ content: Object.fromEntries(content) });
}

/** The name is cut down to plain letters and digits, since it goes into a header. */
export function asDownload(
  content: Uint8Array | Readable,
  name: string,
  format: FileFormat,
): StreamableFile {
  const plainName = kebabCase(deburr(name).replace(/[^A-Za-z0-9]+/g, ' '));
  return new StreamableFile(content as Readable, {
    type: MEDIA_TYPES[format],
    disposition: `attachment; filename="${plainName}.${format}"`,
  });
}
