import type { Db } from '../../platform/database/database';
import { Problem } from '../../platform/http/problem';
import type { Pad, RevisionKind } from './pad';

/**
 * A request that the pad has already seen, and has since moved on from, may be a late retry.
 * It is taken again only with If-Match. `like` is JSON that the earlier revision's column holds.
 */
export async function refuseOvertaken(
  db: Db,
  pad: Pad,
  { kind, column, like }: { kind: RevisionKind; column: 'step' | 'play'; like: object },
): Promise<void> {
  const earlier = await db.query<object[]>(
    `SELECT FROM pad_revisions WHERE pad_id = $1 AND kind = $2 AND ${column} = $3`,
    [pad.id, kind, JSON.stringify(like)],
  );
  if (earlier.length === 0) return;
  const detail =
    "This was taken back or replaced. To do it again, send the pad's ETag in If-Match.";
  throw Problem.conflict('overtaken', detail);
}
