import { chmodSync, existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import type { PoolConfig } from 'pg';
import { databaseFolder, restoreAdvice } from '../../config/data-folder';
import { StartError } from '../../config/start-error';
import { markActive } from './active-mark';
import { lockFolder } from './folder-lock';
import { moveIntoPlace, syncPath } from './sync-path';
import { SyncedFS } from './synced-fs';

/** PostgreSQL needs these, but they are mostly empty, and some ways of zipping or copying drop those. */
const EMPTY_FOLDERS = [
  'pg_commit_ts',
  'pg_dynshmem',
  'pg_logical/mappings',
  'pg_logical/snapshots',
  'pg_notify',
  'pg_replslot',
  'pg_serial',
  'pg_snapshots',
  'pg_stat',
  'pg_stat_tmp',
  'pg_tblspc',
  'pg_twophase',
  'pg_wal/archive_status',
  'pg_wal/summaries',
];

export interface Embedded {
  pool: PoolConfig;
  onNotification(onMessage: (channel: string, payload: string) => void): void;
  close(): Promise<void>;
}

/** Opens PGlite in the data folder, locked and synced, as a pool of its one connection. */
export async function openEmbedded(dataDir: string): Promise<Embedded> {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    // One that holds other things too is not ours to close. Our folders in it are private anyway.
    if (readdirSync(dataDir).length === 0) chmodSync(dataDir, 0o700);
  } catch (error) {
    throw new StartError(`DATA_DIR cannot be used: ${(error as Error).message}`);
  }
  const unlock = lockFolder(dataDir);
  const folder = databaseFolder(dataDir);
  if (!existsSync(folder)) await createDatabase(folder);
  const unmark = markActive(dataDir, folder);
  for (const name of EMPTY_FOLDERS) mkdirSync(join(folder, name), { recursive: true, mode: 0o700 });

  const pglite = await PGlite.create({
    fs: new SyncedFS(folder),
    startParams: [
      // -F turns syncing off, and fdatasync, the default method, is a stub in WebAssembly.
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      ...['-c', 'wal_sync_method=fsync'],
      // The operating system caches the files anyway, and WebAssembly never gives memory back.
      ...['-c', 'shared_buffers=24MB'],
    ],
  }).catch(({ message }: Error) => {
    throw new StartError(
      `The database in ${folder} cannot be opened (${message}). If it is a copy, copy the whole data folder again. If not, ${restoreAdvice(dataDir)}`,
    );
  });
  return {
    // The pool is what keeps transactions apart, so its one connection is never recycled.
    pool: { ...createPgConfig(pglite), max: 1, idleTimeoutMillis: 0 },
    onNotification: (onMessage) => pglite.onNotification(onMessage),
    async close() {
      await pglite.close();
      unmark();
      unlock();
    },
  };
}

/** Built aside and then renamed, so that a first start that is cut short leaves no half of one. */
async function createDatabase(folder: string): Promise<void> {
  const draft = `${folder}-draft`;
  rmSync(draft, { recursive: true, force: true, maxRetries: 5 });
  mkdirSync(draft, { mode: 0o700 });
  await (await PGlite.create({ fs: new SyncedFS(draft) })).close();
  for (const name of readdirSync(draft, { recursive: true, encoding: 'utf8' })) {
    syncPath(join(draft, name));
  }
  syncPath(draft);
  await moveIntoPlace(draft, folder);
}
