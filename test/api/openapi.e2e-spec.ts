import supertest from 'supertest';
import { ROUTES_BY_AUDIENCE } from '../support/access-table';
import { routesOf } from '../support/full-club';
import { useServer } from '../support/server';

const server = useServer();
let document;
let operations;
beforeAll(async () => {
  document = (await supertest(server.url).get('/api/docs-json').expect(200)).body;
  operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      name: `${method} ${path}`,
      ...operation,
    })),
  );
});

const failing = (test) =>
  operations.filter((operation) => !test(operation)).map(({ name }) => name);

it('has just the routes that the table of access lists', async () => {
  const { routes } = await routesOf(server.url);
  const listed = Object.values(ROUTES_BY_AUDIENCE).flat();
  expect(routes.map(({ name }) => name).sort()).toEqual(listed.sort());
});

it('is browsable', async () => {
  await supertest(server.url)
    .get('/api/docs')
    .expect(200)
    .expect(/swagger-ui/);
  await supertest(server.url).get('/api/docs/swagger-ui-bundle.js').expect(200);
});

it('sums up every route, and types its answer', () => {
  expect(operations.length).toBeGreaterThan(50);
  expect(failing((operation) => operation.summary)).toEqual([]);
  const isTyped = ([status, { content }]) =>
    status === '204' ||
    status === '304' ||
    Object.values(content ?? {}).some(({ schema }) => schema.$ref || schema.type === 'string');
  expect(failing(({ responses }) => Object.entries(responses).every(isTyped))).toEqual([]);
});

it('lists the errors of every route that takes a body', () => {
  expect(failing(({ requestBody, responses }) => !requestBody || responses[422])).toEqual([]);
});

it('leaves no field without a type', () => {
  const vague = Object.entries(document.components.schemas).flatMap(([name, { properties }]) =>
    Object.entries(properties)
      .filter(([, field]) => {
        const { type, additionalProperties } = field.items ?? field;
        return type === 'object' && !additionalProperties && !field.allOf;
      })
      .map(([field]) => `${name}.${field}`),
  );
  expect(vague).toEqual([]);
});
