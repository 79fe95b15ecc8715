/** What a site of plain files says of itself. */
export interface Published {
  slug: string;
  /** When its answers were saved, as an ISO time. */
  madeAt: string;
}

/**
 * Null on a server. A published site's build has `web/src/published/published.ts` in this file's
 * place, so the build for a server drops whatever asks.
 */
export const published: Published | null = null;
