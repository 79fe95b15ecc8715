import { existsSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Database, Db } from '../database/database';
import { writeBackup } from './write-backup';

const DAILIES_KEPT = 7;

/** The backups that the embedded database takes by itself, in its data folder. */
export class KeptBackups {
  private readonly folder: string;

  constructor(dataDir: string) {
    this.folder = join(dataDir, 'backups');
  }

  /** Does nothing where today has one already. */
  async takeDaily(database: Database): Promise<void> {
    const name = `daily-${new Date().toISOString().slice(0, 10)}.balut`;
    if (existsSync(join(this.folder, name))) return;
    await database.snapshot((db) => this.take(db, name));

    const dailies = (await readdir(this.folder)).filter((each) => each.startsWith('daily-')).sort();
    const kept = dailies.filter((each) => each.endsWith('.balut')).slice(-DAILIES_KEPT);
    for (const old of dailies.filter((each) => !kept.includes(each)))
      await rm(join(this.folder, old));
  }

  takeBefore(db: Db, migration: string): Promise<void> {
    return this.take(db, `before-${migration}.balut`);
  }

  private async take(db: Db, name: string): Promise<void> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    await writeBackup(db, join(this.folder, name));
  }
}
