import { isEqual } from 'es-toolkit';
import { updateMany } from '../../../platform/database/bulk.queries';
import type { Db } from '../../../platform/database/database';
import type { Erasers } from '../../clubs/log/erase-in-log';
import { Tournament } from '../tournament.entity';
import { withTeamsRenamed } from './renaming';
import { selectSides } from './renaming.queries';

/** In what was typed into a club's tournaments, other than the names that `renaming.ts` changes. */
export async function eraseInTournaments(
  db: Db,
  clubId: string,
  { typed }: Erasers,
): Promise<void> {
  const tournaments = await db.find(Tournament, {
    select: { id: true, importedAs: true, notes: true, spotPrizes: true, throwOffs: true },
    where: { clubId },
  });
  const entered = new Set((await selectSides(db, { clubId })).map(({ team }) => team));
  // A team that is gone can live on in a lapsed throw-off. One that is still entered keeps its name.
  const eraseTeam = (team: string): string => (entered.has(team) ? team : typed(team));

  const erased = tournaments.flatMap(({ id, importedAs, notes, spotPrizes, throwOffs }) => {
    const after = {
      importedAs: importedAs && typed(importedAs),
      notes: notes && typed(notes),
      spotPrizes: spotPrizes.map((prize) => ({ ...prize, name: typed(prize.name) })),
      throwOffs: withTeamsRenamed(throwOffs, eraseTeam),
    };
    return isEqual(after, { importedAs, notes, spotPrizes, throwOffs }) ? [] : [{ id, ...after }];
  });
  await updateMany(db, Tournament, ['importedAs', 'notes', 'spotPrizes', 'throwOffs'], erased);
}
