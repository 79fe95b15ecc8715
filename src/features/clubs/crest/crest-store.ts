import type { Db } from '../../../platform/database/database';
import { Crest } from './crest.entity';

/** A square PNG that shows on a dark ground and on a light one. Null for a club that has none. */
export async function loadCrest(db: Db, clubId: string): Promise<Buffer | null> {
  const crest = await db.findOneBy(Crest, { clubId });
  return crest && Buffer.from(crest.png);
}
