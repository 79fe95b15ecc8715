import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { ClubAccess } from '../../identity/access/club-access';
import { ResultsReader } from '../../results/standings/results-reader';
import { FileReader, type SentFile } from './file-reader';
import { MEANINGS } from './layout/meanings';
import { planFile } from './plan-file';
import { previewShields } from './plan/preview-shields';
import type { ImportPreviewDto } from './preview.dto';
import { wordFileFault } from './read/faults';
import { ON_THE_PAGE } from './read/setting-faults';
import { sheetWindows } from './read/sheet-windows';

const MOST_NIGHTS = 1000;
const MOST_WARNINGS = 20;

/** Does all that an import does before it stores, and shows it, faults and all. */
@Injectable()
export class ImportPreviewService {
  constructor(
    private readonly database: Database,
    private readonly files: FileReader,
    private readonly results: ResultsReader,
  ) {}

  preview({ club }: ClubAccess, sent: SentFile): Promise<ImportPreviewDto> {
    return this.files.use(club.id, sent, { isPreview: true }, async (read) => {
      const { plan, faults, report } = await planFile(this.database.db, club.id, read, sent);
      const listed = faults.list();
      const { rows = [], cells = [] } = sent.choices;
      return {
        kind: read.kind,
        meanings: [...MEANINGS[read.kind]],
        sheets: await sheetWindows(read.views, [...rows, ...cells, ...listed]),
        faults: listed.map((fault) => ({ code: 'invalid', ...wordFileFault(fault, ON_THE_PAGE) })),
        faultCount: faults.count,
        report: faults.count === 0 ? report : null,
        warnings: plan.warnings?.slice(0, MOST_WARNINGS) ?? [],
        names: plan.names,
        clubs: plan.clubs ?? null,
        away: plan.away ?? null,
        uncountedNights: read.uncountedNights.slice(0, MOST_NIGHTS),
        neededSeasons: plan.neededSeasons,
        shields: faults.count === 0 ? await previewShields(this.results, club.id, plan) : [],
      };
    });
  }
}
