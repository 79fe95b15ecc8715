/** What a site of plain files says of itself. */
export interface Published {
  slug: string;
  /** When its answers were saved, as an ISO time. */
  madeAt: string;
  /** The club's date then. A season that ended later may lack its last nights. */
  madeOn: string;
  /** Gives the answer that was saved for a route of the API. */
  read(path: string, params: object): Promise<unknown>;
}

/**
 * Null on a server. A published site's build has `web/src/published/published.ts` in this file's
 * place, so the build for a server drops whatever asks.
 */
export const published: Published | null = null;
