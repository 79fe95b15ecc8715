import { createHash } from 'node:crypto';
import { Injectable, type StreamableFile } from '@nestjs/common';
import { Settings } from '../../../platform/config/settings';
import { AnswerCache } from '../../../platform/http/answer-cache';
import { svgToPng } from '../../../platform/pictures/svg-to-png';
import { asDownload } from '../../../platform/server/file-routes';
import { KeyedQueue } from '../../../platform/threads/keyed-queue';
import { inThread } from '../../../platform/threads/off-thread';
import { loadCrest } from '../../clubs/crest/crest-store';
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
  fileName: string;
  size: number;
}

interface KeptPicture {
  png: Buffer;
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

  async picture(access: ClubAccess, id: string): Promise<StreamableFile> {
    const clubId = access.club.id;
    const { summary, fileName } = await this.summary(access, id);
    const { png } = await this.keep(access, `picture ${id}`, async () =>
      this.drawOnce(
        clubId,
        summary,
        await this.reader.snapshot(clubId, (db) => loadCrest(db, clubId)),
      ),
    );
    return asDownload(png, fileName, 'png');
  }

  private summary(access: ClubAccess, id: string): Promise<KeptSummary> {
    return this.keep(access, `summary ${id}`, async () => {
      const sources = await loadSummarySources(this.reader, access, id);
      const summary = summarise(access.club.name, sources);
      const fileName = `${summary.name} ${sources.tournament.date}`;
      return { summary, fileName, size: 2 * JSON.stringify(summary).length };
    });
  }

  /** Until the club's results change, or the day does, which can move the next date. */
  private keep<Kept extends { size: number }>(
    access: ClubAccess,
    subject: string,
    make: () => Promise<Kept>,
  ): Promise<Kept> {
    const { club } = access;
    const key = `${subject} ${audienceOf(access)} ${todayAt(club)}`;
    return this.cache.keep(key, club.resultsVersion, make);
  }

  /** Kept by what it shows, so that tonight's cards do not have every older picture drawn again. */
  private drawOnce(clubId: string, summary: Summary, crest: Buffer | null): Promise<KeptPicture> {
    const shown = createHash('sha256')
      .update(JSON.stringify(summary))
      .update(crest ?? '');
    return this.cache.keep(`drawing ${shown.digest('base64url')}`, 0, () =>
      this.drawingClubs.run(clubId, async () => {
        const png = await svgToPng(await draw(clubId, summary, crest));
        return { png, size: png.length };
      }),
    );
  }
}
