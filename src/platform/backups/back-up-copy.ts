import { PGlite } from '@electric-sql/pglite';
import type { Reader } from './backup-format';
import { writeBackup } from './write-backup';

export interface CopyJob {
  folder: string;
  path: string;
}

/** Runs in a worker thread: opens a copy of the embedded database's files, and writes its backup. */
export default async function backUpCopy({ folder, path }: CopyJob): Promise<void> {
  const startParams = [...PGlite.defaultStartParams, '-c', 'shared_buffers=8MB'];
  const copy = await PGlite.create(folder, { startParams });
  const reader: Reader = {
    query: async <Rows>(text: string) => (await copy.query(text)).rows as Rows,
  };
  await copy.exec('BEGIN');
  await writeBackup(reader, path);
}
