import { updateMany } from '../../../platform/database/bulk.queries';
import type { Db } from '../../../platform/database/database';
import { Credential } from './credential.entity';

/** Pads lie about after closing, but a helper's code is on one person's phone: it writes again. */
export async function makeHelperCodesWritable(db: Db, tournamentId: string): Promise<void> {
  await db.update(Credential, { kind: 'helper', tournamentId }, { readOnly: false });
}

/** For anonymising. A code that still works goes on under its new name. */
export async function eraseInHelperCodes(
  db: Db,
  clubId: string,
  erase: (text: string) => string,
): Promise<void> {
  const codes = await db.find(Credential, {
    select: { id: true, helperName: true },
    where: { kind: 'helper', clubId },
  });
  const erased = codes.flatMap(({ id, helperName }) => {
    const after = erase(helperName!);
    return after === helperName ? [] : [{ id, helperName: after }];
  });
  await updateMany(db, Credential, ['helperName'], erased);
}
