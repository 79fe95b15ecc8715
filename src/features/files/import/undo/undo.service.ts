import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Not } from 'typeorm';
import { Database } from '../../../../platform/database/database';
import { loadVersion } from '../../../clubs/club-store';
import { ClubWrites } from '../../../clubs/writes/club-writes';
import type { ClubAccess } from '../../../identity/access/club-access';
import { Import } from '../import.entity';
import type { UndoneImportDto } from '../imports.dto';
import { forgetColumnsOf } from '../remembered/remembered-columns';
import { loadImport } from '../store/import-records';
import { discard } from '../store/staging';
import { planUndo, type UndoPlan } from './plan-undo';
import { withdraw } from './withdrawing';

const TRIES_OUTSIDE_LOCK = 2;

@Injectable()
export class UndoService implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
  ) {}

  /** Clears up after a crash. If another instance is still staging one of them, it starts again. */
  async onApplicationBootstrap(): Promise<void> {
    const unfinished = await this.database.db.findBy(Import, { state: Not('stored' as const) });
    for (const { id } of unfinished) await discard(this.database, id);
  }

  async preview(id: string): Promise<UndoneImportDto> {
    const { db } = this.database;
    return (await planUndo(db, await loadImport(db, id))).report;
  }

  /** Planning reads much, so it is done outside the club's lock, unless the club keeps changing. */
  async undo(access: ClubAccess, id: string): Promise<UndoneImportDto> {
    const { db } = this.database;
    let report: UndoneImportDto | null = null;
    for (let tries = 0; !report; tries++) {
      const version = await loadVersion(db, access.club.id);
      const early =
        tries < TRIES_OUTSIDE_LOCK ? await planUndo(db, await loadImport(db, id)) : null;
      report = await this.carryOut(access, id, early && { plan: early, version });
    }
    await discard(this.database, id);
    return report;
  }

  /** Null where the club has changed since the plan was made. */
  private carryOut(
    access: ClubAccess,
    id: string,
    early: { plan: UndoPlan; version: number } | null,
  ): Promise<UndoneImportDto | null> {
    return this.writes.run(access, async (db) => {
      if (early && early.version !== (await loadVersion(db, access.club.id)))
        return { answer: null, change: null };
      const plan = early?.plan ?? (await planUndo(db, await loadImport(db, id)));
      await withdraw(db, access.club.id, id, plan);
      await forgetColumnsOf(db, access.club.id, id);
      const { removed, restored, removedSeasons: seasons } = plan.report;
      const undone = { counts: { ...removed, seasons }, updatedPlayers: restored.players };
      return { answer: plan.report, change: { action: 'import.undone', ...undone } };
    });
  }
}
