import { createReadStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { Injectable, type StreamableFile } from '@nestjs/common';
import { noop } from 'es-toolkit';
import { DAYS_KEPT } from '../../../platform/backups/kept-backups';
import { LiveBackups } from '../../../platform/backups/live-backups';
import { Database } from '../../../platform/database/database';
import { asDownload } from '../../../platform/server/file-routes';
import { Club } from '../../clubs/club.entity';
import type { ClubAccess } from '../../identity/access/club-access';
import { AutomaticBackups } from './automatic-backups';
import type { BackupStateDto } from './backups.dto';
import { recordDownload, selectLastDownload, type ClubVersion } from './downloads.queries';

@Injectable()
export class BackupsService {
  constructor(
    private readonly database: Database,
    private readonly automatic: AutomaticBackups,
    private readonly backups: LiveBackups,
  ) {}

  /** By way of a private file, so that a slow download holds no connection to the database. */
  async download(): Promise<StreamableFile> {
    const folder = await mkdtemp(join(tmpdir(), 'balut-backup-'));
    const path = join(folder, 'backup');
    const clearUp = (): void =>
      void rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch(noop);
    try {
      // Read first, so that the backup holds at least this much.
      const held = await this.database.db.find(Club, { select: { id: true, version: true } });
      await this.backups.write(path);
      const content = Readable.from(this.sendAndRecord(path, held), { objectMode: false });
      const name = `balut-club ${new Date().toISOString().slice(0, 10)}`;
      return asDownload(content.on('close', clearUp), name, 'balut');
    } catch (error) {
      clearUp();
      throw error;
    }
  }

  async state({ club }: ClubAccess): Promise<BackupStateDto> {
    const keptDays = this.automatic.isFailing ? null : DAYS_KEPT;
    const [download] = await selectLastDownload(this.database.db, { clubId: club.id });
    return { ...download!, keptDays };
  }

  /** A download that is broken off does not count. */
  private async *sendAndRecord(path: string, held: ClubVersion[]): AsyncGenerator<Buffer> {
    yield* createReadStream(path);
    await recordDownload(this.database.db, { held: JSON.stringify(held) });
  }
}
