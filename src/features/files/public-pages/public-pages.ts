import { Injectable } from '@nestjs/common';
import type { LinkPreview } from '../../../platform/server/page-head';
import type { PageSource } from '../../../platform/server/web-app';
import { LinkPreviews } from './link-previews';

/** All that is served of a public club outside the API. */
@Injectable()
export class PublicPages implements PageSource {
  constructor(private readonly previews: LinkPreviews) {}

  previewOf(path: string): Promise<LinkPreview | null> {
    return this.previews.of(path);
  }
}
