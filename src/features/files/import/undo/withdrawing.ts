import { difference, keyBy, pick } from 'es-toolkit';
import { Any } from 'typeorm';
import type { Db } from '../../../../platform/database/database';
import { savePlayerDetails, withdrawPlayers } from '../../../players/imported-players';
import { Player } from '../../../players/player.entity';
import { withdrawPastWinners } from '../../../results/past-winners/imported-past-winners';
import { deleteImportedCards, putBackImportedCards } from '../../../scoring/cards/imported-cards';
import { withdrawSeasons } from '../../../seasons/imported-seasons';
import { deleteImportedVariations } from '../../../seasons/rule-sets/imported-variations';
import {
  saveFilledEntries,
  saveFilledTournaments,
  withdrawEntries,
  withdrawTournaments,
} from '../../../tournaments/bulk/imported-tournaments';
import { reviveTableLinks } from '../../../tournaments/table-links/link-lifetimes';
import { Tournament } from '../../../tournaments/tournament.entity';
import { selectRulesInUse } from '../../../tournaments/tournaments.queries';
import { Import, type FilledPlayer } from '../import.entity';
import { takeBackCategories } from '../store/imported-categories';
import type { UndoPlan } from './plan-undo';
import { withoutNames } from './undo-names';
import { bothReplaced, withReplacedPutBack } from './undo-replacing';
import type { RestoredTournament } from './undo-tournaments';

/**
 * Takes an import out of its club. What goes is hidden, for discarding. The rest stays,
 * and is the import's no longer.
 */
export async function withdraw(
  db: Db,
  clubId: string,
  importId: string,
  plan: UndoPlan,
): Promise<void> {
  const { removedIds, keptIds, restored } = plan.tournaments;
  await db.update(Import, importId, { state: 'discarding' });
  await withdrawTournaments(db, keptIds, removedIds);
  await deleteImportedCards(db, importId, plan.stayingIds);
  await withdrawEntries(db, importId, plan.stayingIds, plan.keptEntries);
  await restoreTournaments(db, restored);
  await withdrawSeasons(db, importId, plan.seasons.removedIds);
  await withdrawVariations(db, clubId, plan.variationIds);
  await withdrawPastWinners(db, importId);
  await passOnToLaterImports(db, plan);

  await withdrawPlayers(
    db,
    importId,
    plan.players.kept.map(({ id }) => id),
  );
  await emptyDetails(db, plan.players.emptied);
  await takeBackCategories(db, clubId, plan.players.categories);
  await savePlayerDetails(db, await withoutNames(db, clubId, plan.names));
}

async function restoreTournaments(db: Db, tournaments: RestoredTournament[]): Promise<void> {
  const stored = keyBy(
    await db.findBy(Tournament, { id: Any(tournaments.map(({ id }) => id)) }),
    ({ id }) => id,
  );
  const restored = tournaments.map(({ id, games, seasonId, isOpen, isEmpty, ...more }) => {
    const { unrestored, replaced } = more;
    const tournament = withReplacedPutBack(stored[id]!, replaced);
    const { name, importedAs, cuts } = tournament;
    const nameBefore = (unrestored.wasRenamed && importedAs) || name;
    return {
      ...tournament,
      games: Math.max(games, (cuts.at(-1)?.afterGame ?? 0) + 1),
      seasonId,
      ...(isOpen && { closedAt: null }),
      ...(isEmpty && { name: nameBefore, importedAs: null }),
    };
  });
  await saveFilledTournaments(db, restored);
  const replaced = tournaments.flatMap((tournament) => tournament.replaced ?? []);
  await saveFilledEntries(
    db,
    replaced.flatMap(({ entries }) => entries),
  );
  await putBackImportedCards(
    db,
    replaced.flatMap(({ cards }) => cards),
  );
  const linkIds = tournaments.flatMap(({ revivedLinkIds }) => revivedLinkIds);
  await reviveTableLinks(db, linkIds);
}

/** One that a night is still played under stays. */
async function withdrawVariations(db: Db, clubId: string, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const inUse = (await selectRulesInUse(db, { clubId })).map(({ rules }) => rules.id);
  await deleteImportedVariations(db, difference(ids, inUse));
}

/** So that two imports into one tournament, or under one name, can be undone in either order. */
async function passOnToLaterImports(db: Db, plan: UndoPlan): Promise<void> {
  const unrestored = new Map(
    plan.tournaments.restored.map(({ id, unrestored }) => [id, unrestored]),
  );
  const unputBack = new Map([...unrestored].map(([id, { replaced }]) => [id, replaced]));
  for (const { id, undoing } of plan.laterImports) {
    const needed = new Set(plan.names.passedOn.get(id));
    const sharesANight = undoing.tournaments.some((tournament) => unputBack.has(tournament.id));
    if (!sharesANight && needed.size === 0) continue;
    const names = undoing.names?.map((name) =>
      needed.has(name) ? { ...name, isAdded: true } : name,
    );
    const tournaments = undoing.tournaments.map(({ replaced, ...tournament }) => {
      const earlier = unputBack.get(tournament.id);
      if (replaced) unputBack.delete(tournament.id);
      return {
        ...(unrestored.get(tournament.id) ?? tournament),
        replaced: replaced && bothReplaced(earlier, replaced),
      };
    });
    await db.update(Import, id, { undoing: { ...undoing, tournaments, names } });
    for (const tournament of tournaments) unrestored.delete(tournament.id);
  }
}

async function emptyDetails(db: Db, filled: FilledPlayer[]): Promise<void> {
  const byId = keyBy(filled, ({ id }) => id);
  const players = await db.findBy(Player, { id: Any(Object.keys(byId)) });
  const emptied = players.map((player) => {
    const { fields, guest, left } = byId[player.id]!;
    const before = { memberNo: null, email: null, guest: !guest, left: !left };
    return { ...player, ...pick(before, fields) };
  });
  await savePlayerDetails(db, emptied);
}
