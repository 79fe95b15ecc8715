import { isEqual } from 'es-toolkit';
import { Any } from 'typeorm';
import type { CashTerms } from '../../../domain/cash/terms';
import { withNamesChanged } from '../../../domain/ranking/prize-list';
import { updateMany } from '../../../platform/database/bulk.queries';
import type { Db } from '../../../platform/database/database';
import type { Erasers } from '../../clubs/log/erase-in-log';
import { findClubTerms } from '../sheets/sheet-store';
import { selectSheetIds } from '../sheets/sheets.queries';
import { StoredSheet } from '../sheets/stored-sheet.entity';
import { ClubTerms } from './club-terms.entity';

/** In the names of prizes, just as in the tournaments' own, so that the two still match. */
export async function eraseInTerms(db: Db, clubId: string, { typed }: Erasers): Promise<void> {
  const erase = (terms: CashTerms): CashTerms => withNamesChanged(terms, typed);
  const clubTerms = await findClubTerms(db, clubId);
  if (clubTerms) await db.update(ClubTerms, clubId, { terms: erase(clubTerms) });

  const [row] = await selectSheetIds(db, { clubId });
  const sheets = await db.findBy(StoredSheet, { tournamentId: Any(row!.ids) });
  const erased = sheets.flatMap((sheet) => {
    const terms = erase(sheet.terms);
    return isEqual(terms, sheet.terms) ? [] : [{ ...sheet, terms }];
  });
  await updateMany(db, StoredSheet, ['terms'], erased);
}
