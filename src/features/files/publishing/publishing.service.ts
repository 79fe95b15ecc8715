import { Readable } from 'node:stream';
import { Injectable, type StreamableFile } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import { AnswerCache } from '../../../platform/http/answer-cache';
import { Problem } from '../../../platform/http/problem';
import { asDownload } from '../../../platform/server/file-routes';
import { todayAt } from '../../clubs/today';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import type { PublishingStateDto } from './publishing.dto';
import { selectLastPublishing, selectSiteSize, type SiteSize } from './publishing.queries';
import { zipOf } from './site-file';
import { SiteMaker, type Site } from './site-maker';

/** A browser waits a few minutes at most for an answer to begin. The command has no such limit. */
const MOST_IN_A_ZIP: SiteSize = { tournaments: 2000, players: 3000, pads: 50_000 };
const SIZE_WORDS = { tournaments: 'nights', players: 'players', pads: 'pads' };

@Injectable()
export class PublishingService {
  constructor(
    private readonly database: Database,
    private readonly cache: AnswerCache,
    private readonly writes: ClubWrites,
    private readonly maker: SiteMaker,
  ) {}

  /** A club makes one site at a time, and those who are waiting share the next. */
  async download(access: ClubAccess, wantsHeadersOnly: boolean): Promise<StreamableFile> {
    const { id, slug } = access.club;
    const [size] = await selectSiteSize(this.database.db, { clubId: id });
    refuseIfTooLarge(size!);
    const name = `${slug} site ${todayAt(access.club)}`;
    // Fastify would read the zip to its end and send none of it, which would count as a download.
    if (wantsHeadersOnly) return asDownload(Readable.from([]), name, 'zip');
    const site = await this.cache.share(`site ${id}`, () => this.maker.make(id));
    const zip = Readable.from(this.sendAndRecord(access, site), { objectMode: false });
    return asDownload(zip, name, 'zip');
  }

  /** Notes in the log that the site has left the server. */
  record(access: ClubAccess, { madeAt, version }: Site): Promise<void> {
    const published = { madeAt: madeAt.toISOString(), upTo: version };
    return this.writes.run(access, () =>
      Promise.resolve({
        answer: undefined,
        change: { action: 'site.published', ...published, leavesResults: true },
      }),
    );
  }

  async state({ club }: ClubAccess): Promise<PublishingStateDto> {
    const [state] = await selectLastPublishing(this.database.db, { clubId: club.id });
    return state!;
  }

  /** A download that is broken off does not count. */
  private async *sendAndRecord(access: ClubAccess, site: Site): AsyncGenerator<Uint8Array> {
    yield* zipOf(site.files);
    await this.record(access, site);
  }
}

function refuseIfTooLarge(size: SiteSize): void {
  for (const what of ['tournaments', 'players', 'pads'] as const) {
    if (size[what] <= MOST_IN_A_ZIP[what]) continue;
    const [most, has] = [MOST_IN_A_ZIP[what], size[what]].map((n) => n.toLocaleString('en'));
    throw Problem.tooLarge(
      `A site can be downloaded for a club of ${most} ${SIZE_WORDS[what]} at most, and this one has ` +
        `${has}. Ask the administrator to run "balut-club publish", which has no such limit.`,
    );
  }
}
