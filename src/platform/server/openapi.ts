import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, getSchemaPath, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { VERSION } from '../config/package';
import { Settings } from '../config/settings';
import { ProblemDto } from '../http/problem.dto';

type Operation = NonNullable<OpenAPIObject['paths'][string]['get']>;

const ERRORS = {
  400: 'The body is unreadable.',
  401: 'There is no valid credential.',
  403: 'The credential does not allow this.',
  404: "It is absent, or another club's.",
  409: 'The state does not allow this.',
  412: 'If-Match is stale.',
  413: 'The request is too large.',
  422: 'The request is invalid; `errors` lists every fault.',
  429: 'Too many requests; see Retry-After.',
};
type ErrorStatus = keyof typeof ERRORS;

export interface About {
  title: string;
  description: string;
}

/** Serves the document at /api/docs-json, and its browser at /api/docs. */
export function serveOpenApi(app: INestApplication, about: About): void {
  // The page draws only the routes in sight, so the browser's own search cannot find the rest.
  const swaggerOptions = {
    filter: true,
    // On a room's wifi, trying a write could send a password in the clear.
    ...(app.get(Settings).lan && { supportedSubmitMethods: ['get'] }),
  };
  const options = { customSiteTitle: about.title, raw: ['json' as const], swaggerOptions };
  SwaggerModule.setup('api/docs', app, () => openApiDocument(app, about), options);
}

export function openApiDocument(
  app: INestApplication,
  { title, description }: About,
): OpenAPIObject {
  const base = new DocumentBuilder()
    .setTitle(title)
    .setDescription(description)
    .setVersion(VERSION)
    .addBearerAuth({ type: 'http', bearerFormat: 'opaque' })
    .build();
  const document = SwaggerModule.createDocument(app, base, { extraModels: [ProblemDto] });
  for (const [path, methods] of Object.entries(document.paths)) {
    for (const [method, operation] of Object.entries(methods) as [string, Operation][]) {
      declarePathParameters(path, operation);
      declareErrors(path, method, operation);
    }
  }
  return document;
}

/** A guard reads most path parameters, so the handlers' signatures do not show them. */
function declarePathParameters(path: string, operation: Operation): void {
  const others = operation.parameters?.filter((each) => !('in' in each) || each.in !== 'path');
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name: name!,
    in: 'path' as const,
    required: true,
    schema: { type: 'string' },
  }));
  operation.parameters = [...inPath, ...(others ?? [])];
}

function declareErrors(path: string, method: string, operation: Operation): void {
  const takes = (test: (name: string, place: string) => boolean): boolean =>
    operation.parameters?.some((each) => 'in' in each && test(each.name, each.in)) ?? false;
  const statuses: ErrorStatus[] = [];
  if (operation.security) statuses.push(401, 403);
  if (path.includes('{')) statuses.push(404);
  if (operation.requestBody) statuses.push(400, 413, 422);
  if (takes((_, place) => place === 'query')) statuses.push(422);
  if (takes((name) => name === 'If-Match')) statuses.push(412);
  if (method !== 'get') statuses.push(409, 429);

  const content = { 'application/problem+json': { schema: { $ref: getSchemaPath(ProblemDto) } } };
  for (const status of statuses) {
    operation.responses[status] ??= { description: ERRORS[status], content };
  }
}
