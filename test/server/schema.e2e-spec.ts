import { sortBy } from 'es-toolkit';
import { SnakeCaseNaming } from '../../src/platform/database/snake-case-naming';
import { SCHEMA } from '../../src/schema';
import { useServer } from '../support/server';

// The server's own copy, which knows its entities.
const { DataSource } = requireOnce('typeorm');
const server = useServer();

it('has an entity for every table and column that the migrations make, and for no other', async () => {
  const source = new DataSource({
    type: 'postgres',
    namingStrategy: new SnakeCaseNaming(),
    ...SCHEMA,
  });
  await source.buildMetadatas();
  const mapped = source.entityMetadatas.flatMap(({ tableName, columns }) =>
    columns.map((column) => ({
      name: `${tableName}.${column.databaseName}`,
      type: source.driver.normalizeType(column) + (column.isArray ? '[]' : ''),
      isNullable: column.isNullable,
      isPrimary: column.isPrimary,
    })),
  );
  const migrated = await server.sql(`
    SELECT relname || '.' || attname AS name, format_type(atttypid, atttypmod) AS type,
      NOT attnotnull AS "isNullable",
      EXISTS (SELECT FROM pg_index WHERE indrelid = t.oid AND indisprimary AND attnum = ANY(indkey))
        AS "isPrimary"
    FROM pg_class t JOIN pg_attribute ON attrelid = t.oid AND attnum > 0 AND NOT attisdropped
    WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace AND relname <> 'migrations'`);

  expect(migrated.length).toBeGreaterThan(0);
  expect(sortBy(mapped, ['name'])).toEqual(sortBy(migrated, ['name']));
});
