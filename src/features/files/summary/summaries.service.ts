import { createHash } from 'node:crypto';
import { Injectable, type StreamableFile } from '@nestjs/common';
import { Settings } from '../../../platform/config/settings';
import { AnswerCache } from '../../../platform/http/answer-cache';
import { svgToPng } from '../../../platform/pictures/svg-to-png';
import { asDownload } from '../../../platform/server/file-routes';
import { KeyedQueue } from '../../../platform/threads/keyed-queue';
import { inThread } from '../../../platform/threads/off-thread';
import { todayAt } from '../../clubs/today';
import type { ClubAccess } from '../../identity/access/club-access';
import { ResultsReader } from '../../results/standings/results-reader';
import type { drawSummary } from './drawing/draw-summary';
import { audienceOf, loadSummarySources } from './load-summary';
import { summarise } from './summarise';
import type { Summary } from './summary';
import { summaryText } from './summary-text';

const draw = inThread<typeof drawSummary>(
  'features/files/summary/drawing/draw-summary',
  'drawSummary',
);

interface KeptSummary {
  summary: Summary;
  crest: Buffer | null;
  fileName: string;
  size: number;
}

/** Anybody can ask a public club for these over and over, so each is made once and kept. */
@Injectable()
export class SummariesService {
  private readonly drawingClubs = new KeyedQueue();

  constructor(
    private readonly reader: ResultsReader,
    private readonly cache: AnswerCache,
    private readonly settings: Settings,
  ) {}

  async text(access: ClubAccess, id: string): Promise<StreamableFile> {
    const { summary, fileName } = await this.summary(access, id);
    const opensForAnybody =
      access.club.visibility === 'public' && this.settings.reach === 'internet';
    const link = opensForAnybody ? `${this.settings.publicUrl}/tournaments/${id}` : null;
    return asDownload(Buffer.from(summaryText(summary, link)), fileName, 'txt');
  }

  /** Kept by what it shows, so that tonight's cards do not have every older picture drawn again. */
  async picture(access: ClubAccess, id: string): Promise<StreamableFile> {
    const clubId = access.club.id;
    const { summary, crest, fileName } = await this.summary(access, id);
    const shown = createHash('sha256')
      .update(JSON.stringify(summary))
      .update(crest ?? '');
    const { png } = await this.cache.keep(`drawing ${shown.digest('base64url')}`, 0, () =>
      this.drawingClubs.run(clubId, async () => {
        const png = await svgToPng(await draw(clubId, summary, crest));
        return { png, size: png.length };
      }),
    );
    return asDownload(png, fileName, 'png');
  }

  /** Kept until the club's results change, or the day does, which can move the next date. */
  private summary(access: ClubAccess, id: string): Promise<KeptSummary> {
    const { club } = access;
    const key = `summary ${id} ${audienceOf(access)} ${todayAt(club)}`;
    return this.cache.keep(key, club.resultsVersion, async () => {
      const sources = await loadSummarySources(this.reader, access, id);
      const { crest, tournament } = sources;
      const summary = summarise(club.name, sources);
      const size = 2 * JSON.stringify(summary).length + (crest?.length ?? 0);
      return { summary, crest, fileName: `${summary.name} ${tournament.date}`, size };
    });
  }
}
