import { pick } from 'es-toolkit';
import type { Db } from '../../../platform/database/database';
import type { SentFile } from './file-reader';
import { planHonours } from './honours/plan-honours';
import type { ImportReportDto } from './imports.dto';
import { clip } from './layout/file-fault';
import { refuseIfNoRoom } from './plan/capacity';
import type { Plan } from './plan/plan';
import { planResults } from './plan/plan-results';
import { planRoster } from './plan/plan-roster';
import { reportOn } from './plan/report';
import { Faults } from './read/faults';
import type { ReadFile } from './read/read-file';

const PLANNERS = { results: planResults, players: planRoster, honours: planHonours };

const MOST_LABELS = 30;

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
  const idleRows = report.idleRows + read.idleRows;
  return {
    plan,
    faults,
    report: { ...report, idleRows, notes: [...aboutSummaries(read), ...report.notes] },
  };
}

/** So that a player who was taken for a summary does not go unseen. */
function aboutSummaries({ summaries }: ReadFile): string[] {
  if (summaries.length === 0) return [];
  const labels = summaries.slice(0, MOST_LABELS).map(clip).join(', ');
  return [`Rows that are taken for summaries, and not for players: ${labels}.`];
}
