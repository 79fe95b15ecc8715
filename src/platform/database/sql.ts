import { uniq } from 'es-toolkit';
import type { PoolClient } from 'pg';
import { poolOf, type Db } from './database';

/** A statement written by hand. Its `text` is there for the test that prepares every one of them. */
export interface Statement<Values, Row> {
  (db: Db, values: Values): Promise<Row[]>;
  text: string;
}

const PARAMETER = /\$([a-z]\w*)/g;

let preparedSoFar = 0;

/** `$name` in the text stands for the value of that name. An array that is JSON must be given as text. */
export function sql<Values extends object | void, Row = never>(
  text: string,
): Statement<Values, Row> {
  return statement(text, undefined);
}

/** Planned once for each connection. For the few that run all night, and take longer to plan than to run. */
export function preparedSql<Values extends object | void, Row = never>(
  text: string,
): Statement<Values, Row> {
  return statement(text, `prepared_${++preparedSoFar}`);
}

function statement<Values extends object | void, Row>(
  written: string,
  name: string | undefined,
): Statement<Values, Row> {
  const parameters = uniq([...written.matchAll(PARAMETER)].map((match) => match[1]!));
  const text = written.replace(PARAMETER, (_, key: string) => `$${parameters.indexOf(key) + 1}`);

  async function run(db: Db, given: Values): Promise<Row[]> {
    const missing = parameters.find((key) => !(key in Object(given)));
    if (missing) throw new TypeError(`No value is given for $${missing} in: ${written}`);
    const values = parameters.map((key) => given[key as keyof Values]);
    const connection = db.queryRunner
      ? ((await db.queryRunner.connect()) as PoolClient)
      : poolOf(db.dataSource);
    return (await connection.query({ name, text, values })).rows as Row[];
  }
  return Object.assign(run, { text });
}
