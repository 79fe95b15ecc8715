import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Db } from '../database/database';

const LOG_FOLDER = 'pg_wal';
const CONTROL_FILE = 'global/pg_control';
const TRIES = 3;

/**
 * Copies the embedded database's files while it goes on serving. The tables come first and the
 * write-ahead log last, so opening the copy replays the log over them, as after a crash. That needs
 * the replay to start from before the copy, so a copy that a checkpoint overtakes is made again.
 */
export async function copyRunning(db: Db, folder: string, copy: string): Promise<void> {
  const lastCheckpoint = (): Promise<Buffer> => readFile(join(folder, CONTROL_FILE));
  for (let tries = 0; tries < TRIES; tries++) {
    await rm(copy, { recursive: true, force: true });
    const checkpoint = await lastCheckpoint();
    await copyFolder(folder, copy, (name) => name !== LOG_FOLDER);

    // Segments past this one are only kept for reuse.
    const [{ last }] = await db.query<[{ last: string }]>(
      'SELECT pg_walfile_name(pg_current_wal_insert_lsn()) AS last',
    );
    const isWanted = (name: string): boolean => !/^[0-9A-F]{24}$/.test(name) || name <= last;
    await copyFolder(join(folder, LOG_FOLDER), join(copy, LOG_FOLDER), isWanted);
    if (checkpoint.equals(await lastCheckpoint())) return;
  }
  throw new Error('The database could not be copied between two checkpoints');
}

async function copyFolder(
  from: string,
  to: string,
  isWanted: (name: string) => boolean = () => true,
): Promise<void> {
  await mkdir(to, { recursive: true, mode: 0o700 });
  for (const entry of await readdir(from, { withFileTypes: true })) {
    if (!isWanted(entry.name)) continue;
    const copyEntry = entry.isDirectory() ? copyFolder : copyFile;
    await copyEntry(join(from, entry.name), join(to, entry.name)).catch(unlessGone);
  }
}

/** Not Node's own copyFile, which on Windows keeps writers out of the file meanwhile. */
function copyFile(from: string, to: string): Promise<void> {
  const source = createReadStream(from, { highWaterMark: 2 ** 20 });
  return pipeline(source, createWriteStream(to, { mode: 0o600 }));
}

/** A file may be dropped after it was listed, and the log then says so. */
function unlessGone(error: NodeJS.ErrnoException): void {
  if (error.code !== 'ENOENT') throw error;
}
