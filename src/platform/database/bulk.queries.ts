import type { EntityTarget, FindOptionsWhere } from 'typeorm';
import type { Db } from './database';

// One statement for any number of rows. TypeORM would send a parameter for each value, or a
// statement for each row. The names come from the entity, so they cannot fall behind the schema.

type Field<Row> = keyof Row & string;

/** The rows all have the fields of the first. Other columns get their defaults. */
export async function insertMany<Row extends object>(
  db: Db,
  entity: EntityTarget<Row>,
  rows: NoInfer<Partial<Row>>[],
): Promise<void> {
  if (!rows[0]) return;
  const { tableName, columns } = db.dataSource.getMetadata(entity);
  const given = columns.filter(({ propertyName }) => propertyName in rows[0]!);
  const names = given.map(({ databaseName }) => databaseName).join(', ');
  await db.query(
    `INSERT INTO ${tableName} (${names})
     SELECT ${names} FROM json_populate_recordset(NULL::${tableName}, $1)`,
    [asJson(rows, given)],
  );
}

/** Sets these fields of each row, which is known by its primary key. */
export async function updateMany<Row extends object>(
  db: Db,
  entity: EntityTarget<Row>,
  fields: NoInfer<Field<Row>>[],
  rows: NoInfer<Partial<Row>>[],
): Promise<void> {
  if (rows.length === 0) return;
  const { tableName, columns, primaryColumns } = db.dataSource.getMetadata(entity);
  const changed = columns.filter(({ propertyName }) => fields.includes(propertyName as Field<Row>));
  const settings = changed.map(({ databaseName: name }) => `${name} = given.${name}`);
  const matches = primaryColumns.map(({ databaseName: name }) => `stored.${name} = given.${name}`);
  await db.query(
    `UPDATE ${tableName} stored SET ${settings.join(', ')}
     FROM json_populate_recordset(NULL::${tableName}, $1) AS given WHERE ${matches.join(' AND ')}`,
    [asJson(rows, [...primaryColumns, ...changed])],
  );
}

/** Deletes `limit` of the matching rows at most, and says how many. */
export async function deleteSome<Row extends object>(
  db: Db,
  entity: EntityTarget<Row>,
  where: NoInfer<FindOptionsWhere<Row>>,
  limit: number,
): Promise<number> {
  const { tableName } = db.dataSource.getMetadata(entity);
  const some = db.createQueryBuilder(entity, 'matching').select('ctid').where(where).limit(limit);
  const [select, values] = some.getQueryAndParameters();
  const statement = `DELETE FROM ${tableName} WHERE ctid = ANY(ARRAY(${select}))`;
  const [, count] = await db.query<[unknown, number]>(statement, values);
  return count;
}

function asJson(rows: object[], columns: { propertyName: string; databaseName: string }[]): string {
  const records = rows.map((row) => {
    const values = columns.map(({ propertyName, databaseName }) => [
      databaseName,
      row[propertyName as keyof typeof row],
    ]);
    return Object.fromEntries(values) as object;
  });
  return JSON.stringify(records);
}
