import { memoize } from 'es-toolkit';
import type { PoolClient, QueryResultRow } from 'pg';
import type { EntityTarget } from 'typeorm';
import { poolOf, type Db } from './database';

let named = 0;
const nameOf = memoize<(text: string) => string>(() => `statement_${++named}`);

/** For the few statements that run all night, which take longer to plan than to run. */
export async function queryPrepared<Row extends QueryResultRow>(
  db: Db,
  text: string,
  values: unknown[],
): Promise<Row[]> {
  const connection = db.queryRunner
    ? ((await db.queryRunner.connect()) as PoolClient)
    : poolOf(db.dataSource);
  return (await connection.query<Row>({ name: nameOf(text), text, values })).rows;
}

/** SQL for an entity's columns, named as its fields. */
export function columnsOf(db: Db, entity: EntityTarget<object>): string {
  const { columns } = db.dataSource.getMetadata(entity);
  return columns
    .filter((column) => column.isSelect)
    .map((column) => `${column.databaseName} AS "${column.propertyName}"`)
    .join(', ');
}
