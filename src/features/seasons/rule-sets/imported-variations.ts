import { Any } from 'typeorm';
import { insertMany } from '../../../platform/database/bulk.queries';
import type { Db } from '../../../platform/database/database';
import { RuleVariation } from './rule-variation.entity';

export function insertImportedVariations(db: Db, variations: RuleVariation[]): Promise<void> {
  return insertMany(db, RuleVariation, variations);
}

export async function deleteImportedVariations(db: Db, ids: string[]): Promise<void> {
  await db.delete(RuleVariation, { id: Any(ids) });
}
