import { updateMany } from '../../../../platform/database/bulk.queries';
import type { Db } from '../../../../platform/database/database';
import type { Erasers } from '../../../clubs/log/erase-in-log';
import { Import } from '../import.entity';

export async function eraseInImports(db: Db, clubId: string, { typed }: Erasers): Promise<void> {
  const imports = await db.find(Import, {
    select: { id: true, fileName: true },
    where: { clubId },
  });
  const erased = imports.flatMap(({ id, fileName }) => {
    return fileName && typed(fileName) !== fileName ? [{ id, fileName: typed(fileName) }] : [];
  });
  await updateMany(db, Import, ['fileName'], erased);
}
