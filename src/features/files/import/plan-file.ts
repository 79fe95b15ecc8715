import { pick } from 'es-toolkit';
import type { Db } from '../../../platform/database/database';
import type { SentFile } from './file-reader';
import { planHonours } from './honours/plan-honours';
import type { ImportReportDto } from './imports.dto';
import { refuseIfNoRoom } from './plan/capacity';
import type { Plan } from './plan/plan';
import { planResults } from './plan/plan-results';
import { planRoster } from './plan/plan-roster';
import { reportOn } from './plan/report';
import { Faults } from './read/faults';
import type { ReadFile } from './read/read-file';

const PLANNERS = { results: planResults, players: planRoster, honours: planHonours };

export interface PlannedFile {
  plan: Plan;
  /** Those of the layout, of the cells, and against the club. */
  faults: Faults;
  report: ImportReportDto;
}

export async function planFile(
  db: Db,
  clubId: string,
  read: ReadFile,
  { query, choices }: SentFile,
): Promise<PlannedFile> {
  const faults = new Faults(read.faults, read.faultCount);
  const plan = await PLANNERS[read.kind](db, clubId, read.lines, query, choices, faults);
  if (faults.count === 0) await refuseIfNoRoom(db, clubId, plan);
  const report = reportOn(plan, pick(read, ['ignoredColumns', 'ignoredSheets']));
  return { plan, faults, report: { ...report, idleRows: report.idleRows + read.idleRows } };
}
