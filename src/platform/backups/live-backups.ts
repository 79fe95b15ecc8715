import { rm, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { Injectable } from '@nestjs/common';
import { Mutex } from 'es-toolkit';
import { Piscina } from 'piscina';
import { databaseFolder } from '../config/data-folder';
import { PACKAGE_ROOT } from '../config/package';
import { Settings } from '../config/settings';
import { Database } from '../database/database';
import type { CopyJob } from './back-up-copy';
import { copyRunning } from './copy-running';
import { writeBackup } from './write-backup';

/** Tables of this size are written out in about a quarter of a second. */
const MOST_BYTES_IN_PLACE = 4 * 2 ** 20;
const WORKER = join(PACKAGE_ROOT, 'dist/src/platform/backups/back-up-copy.js');

/**
 * Writes backups while requests are being served. The embedded database has one connection, which
 * a backup would hold throughout. So a large one's files are copied, and a thread backs up the copy.
 */
@Injectable()
export class LiveBackups {
  private readonly copying = new Mutex();

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  async write(path: string): Promise<void> {
    const isByCopy = !this.settings.databaseUrl && (await this.isWorthCopying());
    return isByCopy ? this.writeFromCopy(path) : this.writeInPlace(path);
  }

  /** The quickest way, for when nobody is waiting. */
  writeInPlace(path: string): Promise<void> {
    return this.database.snapshot((db) => writeBackup(db, path));
  }

  /** A crash may leave one behind. */
  removeCopy(): Promise<void> {
    return rm(this.copyFolder, { recursive: true, force: true, maxRetries: 5 });
  }

  private get copyFolder(): string {
    return join(this.settings.dataDir, 'copy-for-backup');
  }

  /** A copy that filled the disk would stop the server, which is worse than a wait. */
  private async isWorthCopying(): Promise<boolean> {
    const [{ tables, files }] = await this.database.db.query<[{ tables: number; files: number }]>(
      `SELECT sum(pg_table_size(relid))::bigint AS tables,
              (pg_database_size(current_database()) + (SELECT sum(size) FROM pg_ls_waldir()))::bigint AS files
       FROM pg_stat_user_tables`,
    );
    const { bavail, bsize } = await statfs(this.settings.dataDir);
    return tables > MOST_BYTES_IN_PLACE && bavail * bsize > 2 * files;
  }

  private async writeFromCopy(path: string): Promise<void> {
    await this.copying.acquire();
    try {
      await copyRunning(this.database.db, databaseFolder(this.settings.dataDir), this.copyFolder);
      await inThread({ folder: this.copyFolder, path });
    } finally {
      await this.removeCopy().finally(() => this.copying.release());
    }
  }
}

/** A pool of its own, since a backup has no time limit, and its PGlite must end with it. */
async function inThread(job: CopyJob): Promise<void> {
  const pool = new Piscina<CopyJob, void>({ filename: WORKER, minThreads: 1, maxThreads: 1 });
  await pool.run(job).finally(() => pool.destroy());
}
