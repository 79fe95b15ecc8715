import { Injectable } from '@nestjs/common';
import { noop } from 'es-toolkit';
import { Database } from '../../../platform/database/database';
import { mapPage, paginate } from '../../../platform/database/paginate';
import type { PageQueryDto } from '../../../platform/http/page.dto';
import { Problem } from '../../../platform/http/problem';
import { loadVersion } from '../../clubs/club-store';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { FileReader, type SentFile } from './file-reader';
import { Import } from './import.entity';
import type { ImportDto, ImportPageDto, ImportReportDto } from './imports.dto';
import { planFile } from './plan-file';
import { isIdle, type Plan } from './plan/plan';
import type { ReadFile } from './read/read-file';
import { remember } from './remembered/remembered-columns';
import { loadImport, newImport, toImportDto } from './store/import-records';
import { hasChangedSince, publish } from './store/publishing';
import { discard, stage, type Progress } from './store/staging';

const TRIES = 3;

export interface ImportRequest extends SentFile {
  kind: Import['kind'];
  progress?: Progress;
}

@Injectable()
export class ImportsService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
    private readonly files: FileReader,
  ) {}

  run(access: ClubAccess, request: ImportRequest): Promise<ImportReportDto> {
    return this.files.use(access.club.id, request, { isPreview: false }, (read) =>
      this.importFile(access, request, read),
    );
  }

  /** The plan is made outside the club's lock, and is stored only if what it rests on still holds. */
  private async importFile(
    access: ClubAccess,
    request: ImportRequest,
    read: ReadFile,
  ): Promise<ImportReportDto> {
    const { db } = this.database;
    const clubId = access.club.id;

    for (let tries = 0; tries < TRIES; tries++) {
      const version = await loadVersion(db, clubId);
      const { plan, faults, report } = await planFile(db, clubId, read, request);
      faults.refuseIfAny();
      if (request.query.dryRun || isIdle(plan)) return report;

      const id = await this.store(access, request, plan, version);
      if (id) return { ...report, id };
    }
    throw Problem.conflict('club-changing', 'The club kept changing during the import. Try again.');
  }

  async list({ club }: ClubAccess, query: PageQueryDto): Promise<ImportPageDto> {
    const page = await paginate(
      this.database.db,
      Import,
      { where: { clubId: club.id, state: 'stored' }, by: ['at', 'id'], direction: 'DESC' },
      query,
    );
    return mapPage(page, toImportDto);
  }

  async read(id: string): Promise<ImportDto> {
    return toImportDto(await loadImport(this.database.db, id));
  }

  /** Null where the club changed meanwhile, so that the plan must be made again. */
  private async store(
    access: ClubAccess,
    request: ImportRequest,
    plan: Plan,
    version: number,
  ): Promise<string | null> {
    const { kind, query } = request;
    const fileName = query.fileName ?? null;
    const record = newImport({ clubId: access.club.id, kind, fileName }, plan);
    const isStale = (db = this.database.db): Promise<boolean> =>
      hasChangedSince(db, record.clubId, version, plan.consulted);
    await this.database.db.insert(Import, record);
    try {
      await stage(this.database, record.id, plan, request.progress ?? noop);
      return await this.writes.run(access, async (db) => {
        if ((await isStale(db)) || !(await publish(db, access, record, plan)))
          return { answer: null, change: null };
        await remember(db, record, request.choices.columns);
        const counts = { ...record.created, seasons: plan.newSeasons.length };
        const imported = { counts, updatedPlayers: plan.updatedPlayers.length };
        return { answer: record.id, change: { action: 'import.stored', ...imported } };
      });
    } catch (error) {
      // A player who was deleted meanwhile breaks a key, and so does the clearing up above.
      const isWanted = await this.database.db.existsBy(Import, { id: record.id, state: 'staging' });
      if (isWanted && !(await isStale())) throw error;
      return null;
    } finally {
      await discard(this.database, record.id);
    }
  }
}
