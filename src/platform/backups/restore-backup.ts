import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { noop } from 'es-toolkit';
import { StartError } from '../config/start-error';
import type { Database, Db } from '../database/database';
import { Migrator } from '../database/migrating';
import { refuseUnfitServer } from '../database/postgres/postgres-server';
import {
  END,
  FORMAT,
  FORMAT_VERSION,
  TABLE_MARK,
  tablesInOrder,
  type Header,
  type TableShape,
} from './backup-format';

const ROWS_AT_A_TIME = 1000;

/** Reads the whole file through, so that a damaged one is refused before any database is opened. */
export async function checkBackup(path: string): Promise<Header> {
  let header: Header | undefined;
  let last = '';
  try {
    for await (const line of linesOf(path)) {
      header ??= JSON.parse(line) as Header;
      last = line;
    }
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    if (syscall) throw new StartError(`${path} cannot be read: ${message}`);
    last = '';
  }
  if (header?.format !== FORMAT || last !== END)
    throw new StartError(`${path} is damaged, or is no backup.`);
  if (header.version > FORMAT_VERSION) {
    throw new StartError(
      'The backup is from a newer release than this one. Upgrade, and try again.',
    );
  }
  return header;
}

/** One transaction. `disposable` names tables whose rows alone do not count as having data. */
export function restoreBackup(
  database: Database,
  path: string,
  header: Header,
  disposable: string[],
): Promise<void> {
  return database.transaction(async (db) => {
    await refuseUnfitServer(db);
    const migrator = new Migrator(db);
    await migrator.lock();
    migrator.refuseNewer(header.migrations, 'The backup');
    await dropEmptySchema(db, migrator, disposable);
    await migrator.migrate(header.migrations);

    await db.query('SET CONSTRAINTS ALL DEFERRED');
    await insertRows(db, path).catch(({ message }: Error) => {
      throw new StartError(`${path} cannot be restored, and nothing was changed: ${message}`);
    });
    await db.query('SET CONSTRAINTS ALL IMMEDIATE');
    await migrator.migrate();
    await db.query('ANALYZE');
  });
}

/** The backup may be of an older schema than the one that a first start has made. */
async function dropEmptySchema(db: Db, migrator: Migrator, disposable: string[]): Promise<void> {
  const tables = (await tablesInOrder(db)).map(({ name }) => name);
  if (tables.length === 0) return;
  const refusal = new StartError(
    'The database has data. Restore into an empty one, such as a new DATA_DIR.',
  );
  if ((await migrator.applied()).length === 0) throw refusal;

  await db.query(`LOCK ${tables.join(', ')}`);
  for (const table of tables.filter((name) => !disposable.includes(name))) {
    if ((await db.query<object[]>(`SELECT FROM ${table} LIMIT 1`)).length > 0) throw refusal;
  }
  await db.query(`DROP TABLE migrations, ${tables.join(', ')}`);
}

async function insertRows(db: Db, path: string): Promise<void> {
  const shapes = await tablesInOrder(db);
  let table: TableShape | undefined;
  let rows: string[] = [];
  async function flush(): Promise<void> {
    if (!table || rows.length === 0) return;
    const { name, columns } = table;
    const records = `json_populate_recordset(NULL::${name}, $1)`;
    await db.query(`INSERT INTO ${name} (${columns}) SELECT ${columns} FROM ${records}`, [
      `[${rows.join()}]`,
    ]);
    rows = [];
  }

  for await (const line of linesOf(path)) {
    const isMark = line.startsWith(TABLE_MARK) || line === END;
    if (isMark || rows.length >= ROWS_AT_A_TIME) await flush();
    if (line.startsWith(TABLE_MARK)) {
      table = shapes.find(({ name }) => line === TABLE_MARK + name);
      if (!table) throw new RangeError('it has a table that its schema lacks');
    } else if (table && !isMark) {
      rows.push(line);
    }
  }
}

// Not readline, which also breaks lines at U+2028: JSON leaves that unescaped.
async function* linesOf(path: string): AsyncGenerator<string> {
  let rest = '';
  // An error on either stream ends the loop below, which is where it is thrown.
  const unzipped = pipeline(createReadStream(path), createGunzip(), noop);
  for await (const text of unzipped.setEncoding('utf8')) {
    const lines = (rest + (text as string)).split('\n');
    rest = lines.pop()!;
    yield* lines;
  }
}
