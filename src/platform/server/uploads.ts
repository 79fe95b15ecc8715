import { applyDecorators, createParamDecorator, type Type } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiExtraModels, ApiOperation, getSchemaPath } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Problem } from '../http/problem';
import { readJson } from '../http/read-json';
import { validated } from '../http/validation.pipe';
import { FILE_LIMITS } from '../sheets/sheet';
import { BINARY } from './file-routes';

export interface UploadConfig {
  bodyLimit?: number;
  /** What to do about a file that is over the limit. */
  ifTooLarge?: string;
}

export interface BytesUpload extends Required<UploadConfig> {
  description: string;
}

export interface Upload<Choices> {
  file: Uint8Array;
  choices: Choices;
}

/** For a route whose body is a file, or a form of a file and the choices about it. */
export function TakesFile(choices: Type): MethodDecorator {
  const properties = { file: BINARY, choices: { $ref: getSchemaPath(choices) } };
  const requestBody = {
    required: true,
    description: 'The file itself: CSV, xlsx, xls or ods. Or a form of `file` and `choices`.',
    content: {
      'application/octet-stream': { schema: BINARY },
      'multipart/form-data': { schema: { type: 'object', properties, required: ['file'] } },
    },
  };
  return applyDecorators(
    RouteConfig({
      bodyLimit: FILE_LIMITS.bytes,
      ifTooLarge: 'Split it, and import each part.',
    } satisfies UploadConfig),
    ApiExtraModels(choices),
    ApiOperation({ requestBody }),
  );
}

/** For a route whose body is a file, and nothing else. */
export function TakesBytes({ description, ...config }: BytesUpload): MethodDecorator {
  const content = { 'application/octet-stream': { schema: BINARY } };
  return applyDecorators(
    RouteConfig(config),
    ApiOperation({ requestBody: { required: true, description, content } }),
  );
}

export const UploadedBytes = createParamDecorator(
  (_, context) => context.switchToHttp().getRequest<FastifyRequest>().body ?? Buffer.alloc(0),
);

export const Uploaded = createParamDecorator(
  async (choices: Type<object>, context): Promise<Upload<object>> => {
    const { body, headers } = context.switchToHttp().getRequest<FastifyRequest>();
    const bytes = (body as Buffer | undefined) ?? Buffer.alloc(0);
    const type = headers['content-type'] ?? '';
    if (!/^multipart\/form-data/i.test(type)) return { file: bytes, choices: {} };

    const form = await readForm(bytes, type);
    const file = await bytesOf(form.get('file'));
    if (!file) throw Problem.invalidField('file', 'The form has no part called "file".');
    return { file, choices: validated(choices, readJson(await bytesOf(form.get('choices')))) };
  },
);

function readForm(bytes: Buffer, type: string): Promise<FormData> {
  return new Response(bytes, { headers: { 'content-type': type } }).formData().catch(() => {
    throw new Problem(400, 'unreadable', 'The body is not the form that its type says.');
  });
}

async function bytesOf(part: Blob | string | null): Promise<Buffer | undefined> {
  return part === null ? undefined : Buffer.from(await new Blob([part]).arrayBuffer());
}
