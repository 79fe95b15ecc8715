import { Injectable } from '@nestjs/common';
import type { EmbeddedPage } from '../../../platform/server/embedded-page';
import type { LinkPreview } from '../../../platform/server/page-head';
import type { PageSource } from '../../../platform/server/web-app';
import { EmbeddedShield } from './embedded-shield';
import { LinkPreviews } from './link-previews';

/** All that is served of a public club outside the API. */
@Injectable()
export class PublicPages implements PageSource {
  constructor(
    private readonly previews: LinkPreviews,
    private readonly shield: EmbeddedShield,
  ) {}

  previewOf(path: string): Promise<LinkPreview | null> {
    return this.previews.of(path);
  }

  embeddedPage(slug: string, query: Record<string, unknown>): Promise<EmbeddedPage> {
    return this.shield.of(slug, query);
  }
}
