import { createReadStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Injectable, type StreamableFile } from '@nestjs/common';
import { noop } from 'es-toolkit';
import { writeBackup } from '../../platform/backups/write-backup';
import { Database } from '../../platform/database/database';
import { asDownload } from '../../platform/http/files';

@Injectable()
export class BackupsService {
  constructor(private readonly database: Database) {}

  /** By way of a private file, so that a slow download holds no connection to the database. */
  async download(): Promise<StreamableFile> {
    const folder = await mkdtemp(join(tmpdir(), 'balut-backup-'));
    const path = join(folder, 'backup');
    const clearUp = (): void => void rm(folder, { recursive: true, force: true }).catch(noop);
    try {
      await this.database.snapshot((db) => writeBackup(db, path));
      const name = `balut-club ${new Date().toISOString().slice(0, 10)}`;
      return asDownload(createReadStream(path).on('close', clearUp), name, 'balut');
    } catch (error) {
      clearUp();
      throw error;
    }
  }
}
