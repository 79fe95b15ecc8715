import { isEqual } from 'es-toolkit';
import { updateMany } from '../../../../platform/database/bulk.queries';
import type { Db } from '../../../../platform/database/database';
import type { Erasers } from '../../../clubs/log/erase-in-log';
import { withTeamsRenamed } from '../../../tournaments/bulk/renaming';
import { Import, type Replaced } from '../import.entity';

export async function eraseInImports(db: Db, clubId: string, { typed }: Erasers): Promise<void> {
  const imports = await db.find(Import, {
    select: { id: true, fileName: true, undoing: true },
    where: { clubId },
  });
  const erased = imports.flatMap(({ id, fileName, undoing }) => {
    const tournaments = undoing.tournaments.map((filled) =>
      filled.replaced ? { ...filled, replaced: erasedIn(filled.replaced, typed) } : filled,
    );
    const after = { fileName: fileName && typed(fileName), undoing: { ...undoing, tournaments } };
    return isEqual(after, { fileName, undoing }) ? [] : [{ id, ...after }];
  });
  await updateMany(db, Import, ['fileName', 'undoing'], erased);
}

function erasedIn(replaced: Replaced, typed: Erasers['typed']): Replaced {
  const { terms, entries, adjustments, throwOffs } = replaced;
  const { rules, away } = terms;
  const erase = (text: string | null): string | null => text && typed(text);
  const placings = away?.placings.map((placing) => ({ ...placing, team: erase(placing.team) }));
  return {
    ...replaced,
    terms: {
      ...terms,
      ...(rules && { rules: { ...rules, name: typed(rules.name) } }),
      ...(away && { away: { host: typed(away.host), placings: placings! } }),
    },
    entries: entries.map((entry) => ({
      ...entry,
      team: erase(entry.team),
      club: erase(entry.club),
    })),
    adjustments: adjustments.map((each) => ({ ...each, reason: typed(each.reason) })),
    throwOffs: withTeamsRenamed(throwOffs, typed),
  };
}
