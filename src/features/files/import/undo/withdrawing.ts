import { keyBy, pick } from 'es-toolkit';
import { Any } from 'typeorm';
import type { Db } from '../../../../platform/database/database';
import { savePlayerDetails, withdrawPlayers } from '../../../players/imported-players';
import { Player } from '../../../players/player.entity';
import { deleteImportedCards } from '../../../scoring/cards/imported-cards';
import {
  saveFilledTournaments,
  withdrawEntries,
  withdrawTournaments,
} from '../../../tournaments/bulk/imported-tournaments';
import { reviveTableLinks } from '../../../tournaments/table-links/link-lifetimes';
import { Tournament } from '../../../tournaments/tournament.entity';
import { Import, type FilledPlayer } from '../import.entity';
import type { UndoPlan } from './plan-undo';
import type { RestoredNight } from './undo-tournaments';

/**
 * Takes an import out of its club. What goes is put out of sight, for discarding. The rest stays,
 * and is the import's no longer.
 */
export async function withdraw(db: Db, importId: string, plan: UndoPlan): Promise<void> {
  const { removedIds, keptIds, restored } = plan.nights;
  await db.update(Import, importId, { state: 'discarding' });
  await withdrawTournaments(db, keptIds, removedIds);
  await deleteImportedCards(db, importId, plan.stayingIds);
  await withdrawEntries(db, importId, plan.stayingIds, plan.keptEntries);
  await restoreNights(db, restored);
  await passOnToLaterImports(db, plan);

  await withdrawPlayers(
    db,
    importId,
    plan.players.kept.map(({ id }) => id),
  );
  await emptyDetails(db, plan.players.emptied);
}

async function restoreNights(db: Db, nights: RestoredNight[]): Promise<void> {
  const stored = keyBy(
    await db.findBy(Tournament, { id: Any(nights.map(({ id }) => id)) }),
    ({ id }) => id,
  );
  const restored = nights.map(({ id, games, seasonId, isOpen, isEmpty }) => ({
    ...stored[id]!,
    games,
    seasonId,
    ...(isOpen && { closedAt: null }),
    ...(isEmpty && { importedAs: null }),
  }));
  await saveFilledTournaments(db, restored);
  const linkIds = nights.flatMap(({ revivedLinkIds }) => revivedLinkIds);
  await reviveTableLinks(db, linkIds);
}

/** So that two imports into one night can be undone in either order. */
async function passOnToLaterImports(db: Db, { nights, laterImports }: UndoPlan): Promise<void> {
  const unrestored = new Map(nights.restored.map((night) => [night.id, night.unrestored]));
  for (const { id, undoing } of laterImports) {
    if (!undoing.tournaments.some((night) => unrestored.has(night.id))) continue;
    const tournaments = undoing.tournaments.map((night) => unrestored.get(night.id) ?? night);
    await db.update(Import, id, { undoing: { ...undoing, tournaments } });
    for (const night of tournaments) unrestored.delete(night.id);
  }
}

async function emptyDetails(db: Db, filled: FilledPlayer[]): Promise<void> {
  const byId = keyBy(filled, ({ id }) => id);
  const players = await db.findBy(Player, { id: Any(Object.keys(byId)) });
  const emptied = players.map((player) => {
    const { fields, guest } = byId[player.id]!;
    return { ...player, ...pick({ memberNo: null, email: null, guest: !guest }, fields) };
  });
  await savePlayerDetails(db, emptied);
}
