// Writes the web app's types from the built server's OpenAPI document.
import { writeFileSync } from 'node:fs';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import openapiTypes, { astToString } from 'openapi-typescript';

import { openApiDocument } from '../dist/src/platform/server/openapi.js';
import { rootModule } from '../dist/src/server.js';

// A preview has the routes but no services, and so needs no database.
const app = await NestFactory.create(rootModule({}, {}), new FastifyAdapter(), {
  preview: true,
  logger: ['error'],
});
const document = JSON.stringify(openApiDocument(app, { title: 'Balut Club', description: '' }));
const types = await openapiTypes(document, { rootTypes: true, rootTypesNoSchemaPrefix: true });
writeFileSync('web/src/api/schema.d.ts', astToString(types));
