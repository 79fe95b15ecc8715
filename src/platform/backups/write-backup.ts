import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { VERSION } from '../config/package';
import { moveIntoPlace, syncPath } from '../database/embedded/sync-path';
import {
  END,
  FORMAT,
  FORMAT_VERSION,
  TABLE_MARK,
  tablesInOrder,
  type Header,
  type Reader,
} from './backup-format';

const ROWS_AT_A_TIME = 1000;

/** `db` must see one moment throughout. The file appears whole, or not at all. */
export async function writeBackup(db: Reader, path: string): Promise<void> {
  const draft = `${path}.part`;
  try {
    await rm(draft, { force: true });
    await pipeline(
      linesOf(db),
      createGzip({ level: 3 }),
      createWriteStream(draft, { mode: 0o600, flags: 'wx' }),
    );
    syncPath(draft);
    await moveIntoPlace(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

async function* linesOf(db: Reader): AsyncGenerator<string> {
  const applied = await db.query<{ name: string }[]>('SELECT name FROM migrations ORDER BY id');
  const header: Header = {
    format: FORMAT,
    version: FORMAT_VERSION,
    release: VERSION,
    madeAt: new Date().toISOString(),
    migrations: applied.map(({ name }) => name),
  };
  yield `${JSON.stringify(header)}\n`;
  for (const { name, columns } of await tablesInOrder(db)) {
    yield `${TABLE_MARK}${name}\n`;
    await db.query(
      `DECLARE backup CURSOR FOR SELECT row_to_json(kept)::text AS line FROM (SELECT ${columns} FROM ${name}) AS kept`,
    );
    const fetch = (): Promise<{ line: string }[]> =>
      db.query(`FETCH ${ROWS_AT_A_TIME} FROM backup`);
    for (let rows = await fetch(); rows.length > 0; rows = await fetch()) {
      yield rows.map(({ line }) => `${line}\n`).join('');
    }
    await db.query('CLOSE backup');
  }
  yield `${END}\n`;
}
