import { Injectable } from '@nestjs/common';
import { noop, Semaphore } from 'es-toolkit';
import { Database } from '../../../platform/database/database';
import { mapPage, paginate } from '../../../platform/database/paginate';
import type { PageQueryDto } from '../../../platform/http/page.dto';
import { Problem } from '../../../platform/http/problem';
import { loadVersion } from '../../clubs/club-store';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import type { ChoicesDto } from './choices.dto';
import { MEANINGS } from './layout/meanings';
import type { ImportPreviewDto, PreviewQueryDto } from './preview.dto';
import { Import } from './import.entity';
import type { ImportDto, ImportPageDto, ImportReportDto, ResultsQueryDto } from './imports.dto';
import { refuseIfNoRoom } from './plan/capacity';
import { isIdle, type Plan } from './plan/plan';
import { planResults } from './plan/plan-results';
import { planRoster, ROSTER_LAYOUT } from './plan/plan-roster';
import { reportOn } from './plan/report';
import { Faults } from './read/faults';
import { readLines } from './read/lines';
import { RESULTS_LAYOUT } from './read/result-rows';
import { loadImport, newImport, toImportDto } from './store/import-records';
import { hasChangedSince, publish } from './store/publishing';
import { discard, stage, type Progress } from './store/staging';

const TRIES = 3;
const LARGE_FILE_BYTES = 256 * 1024;

export interface ImportRequest {
  kind: Import['kind'];
  file: Uint8Array;
  choices: ChoicesDto;
  query: ResultsQueryDto;
  progress?: Progress;
}

@Injectable()
export class ImportsService {
  private readonly largeFiles = new Semaphore(1);

  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
  ) {}

  /** Large files take turns, so that the memory that they need does not add up. */
  async run(access: ClubAccess, request: ImportRequest): Promise<ImportReportDto> {
    if (request.file.length < LARGE_FILE_BYTES) return this.importFile(access, request);
    await this.largeFiles.acquire();
    try {
      return await this.importFile(access, request);
    } finally {
      this.largeFiles.release();
    }
  }

  /** The plan is made outside the club's lock, and is stored only if what it rests on still holds. */
  private async importFile(access: ClubAccess, request: ImportRequest): Promise<ImportReportDto> {
    const { kind, file, query } = request;
    const { db } = this.database;
    const clubId = access.club.id;
    const layout = kind === 'players' ? ROSTER_LAYOUT : RESULTS_LAYOUT;
    const { lines, ...ignored } = await readLines(clubId, file, layout, query.skipSheet);

    for (let tries = 0; tries < TRIES; tries++) {
      const version = await loadVersion(db, clubId);
      const faults = new Faults();
      const planFile = kind === 'players' ? planRoster : planResults;
      const plan = await planFile(db, clubId, lines, query, request.choices, faults);
      faults.refuseIfAny();
      await refuseIfNoRoom(db, clubId, plan);
      const report = reportOn(plan, ignored);
      if (query.dryRun || isIdle(plan)) return report;

      const id = await this.store(access, request, plan, version);
      if (id) return { ...report, id };
    }
    throw Problem.conflict('club-changing', 'The club kept changing during the import. Try again.');
  }

  async preview(
    access: ClubAccess,
    request: Omit<ImportRequest, 'kind'> & { query: PreviewQueryDto },
  ): Promise<ImportPreviewDto> {
    const kind = request.query.kind === 'players' ? 'players' : 'results';
    const report = await this.run(access, {
      ...request,
      kind,
      query: { ...request.query, dryRun: true },
    });
    const none = {
      sheets: [],
      faults: [],
      names: [],
      uncountedNights: [],
      neededSeasons: [],
      shields: [],
    };
    return { kind, meanings: [...MEANINGS[kind]], report, faultCount: 0, ...none };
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
        const imported = { counts: record.created, updatedPlayers: plan.updatedPlayers.length };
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
