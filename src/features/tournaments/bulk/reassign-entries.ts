import { isEqual, uniq } from 'es-toolkit';
import { Any } from 'typeorm';
import { updateMany } from '../../../platform/database/bulk.queries';
import type { Db } from '../../../platform/database/database';
import { reassignAdjustments } from '../adjustment-store';
import { Entry } from '../entries/entry.entity';
import { RemovedEntry } from '../removed-entries/removed-entry.entity';
import { Draw } from '../seating/draw.entity';
import { DrawnSeat } from '../seating/drawn-seat.entity';
import { Tournament, type GameSeating } from '../tournament.entity';
import {
  moveEntries,
  moveRemovedEntries,
  renameInApartFrom,
  renameInRemovedApartFrom,
  renameInWildCards,
  type Reassignment,
} from './reassign.queries';

/**
 * Hands a player's entries to another, with their seats, prizes and throw-offs. Where both have an
 * entry, the other's stays: no game may then have a seat for each, and the cards must have moved.
 */
export async function reassignEntries(db: Db, move: Reassignment): Promise<void> {
  const theirs = { tournamentId: Any(move.tournamentIds), playerId: move.fromId };
  await reassignAdjustments(db, move);
  await moveEntries(db, move);
  await db.update(DrawnSeat, theirs, { playerId: move.toId });
  await db.delete(Entry, theirs);
  await renameInApartFrom(db, move);
  await reassignInTournaments(db, move);
  await reassignInReplacedDraws(db, move);
  await renameInWildCards(db, move);
}

/** For a merge. */
export async function reassignRemovedEntries(db: Db, move: Reassignment): Promise<void> {
  await moveRemovedEntries(db, move);
  await db.delete(RemovedEntry, { playerId: move.fromId });
  await renameInRemovedApartFrom(db, move);
}

async function reassignInTournaments(db: Db, move: Reassignment): Promise<void> {
  const tournaments = await db.find(Tournament, {
    select: { id: true, throwOffs: true, spotPrizes: true, firstDraw: true },
    where: { id: Any(move.tournamentIds) },
  });
  const changed = tournaments.flatMap(({ id, throwOffs, spotPrizes, firstDraw }) => {
    const after = {
      // Nobody can have thrown off against themselves.
      throwOffs: throwOffs
        .filter(({ order }) => swap(order, move).length === order.length)
        .map((throwOff) => ({ ...throwOff, order: swap(throwOff.order, move) })),
      spotPrizes: spotPrizes.map((prize) => ({ ...prize, playerIds: swap(prize.playerIds, move) })),
      firstDraw: isSeated(firstDraw!, move.toId) ? firstDraw : reseated(firstDraw!, move),
    };
    return isEqual(after, { throwOffs, spotPrizes, firstDraw }) ? [] : [{ id, ...after }];
  });
  await updateMany(db, Tournament, ['throwOffs', 'spotPrizes', 'firstDraw'], changed);
}

/** A kept draw that seats both is left as it is: whoever reads it passes over an id with no entry. */
async function reassignInReplacedDraws(db: Db, move: Reassignment): Promise<void> {
  const draws = await db.findBy(Draw, { tournamentId: Any(move.tournamentIds) });
  const changed = draws.flatMap(({ tournamentId, replaced }) => {
    if (!replaced) return [];
    const { seating, firstDraw, wildCards = [] } = replaced;
    const all = [...seating, ...firstDraw];
    if (!isSeated(all, move.fromId) || isSeated(all, move.toId)) return [];
    const after = {
      seating: reseated(seating, move),
      firstDraw: reseated(firstDraw, move),
      wildCards: swap(wildCards, move),
    };
    return [{ tournamentId, replaced: { ...replaced, ...after } }];
  });
  await updateMany(db, Draw, ['replaced'], changed);
}

function swap(ids: string[], { fromId, toId }: Reassignment): string[] {
  return uniq(ids.map((id) => (id === fromId ? toId : id)));
}

function isSeated(games: GameSeating[], playerId: string): boolean {
  return games.some(({ tables }) => tables.some(({ playerIds }) => playerIds.includes(playerId)));
}

function reseated(games: GameSeating[], move: Reassignment): GameSeating[] {
  return games.map(({ game, tables }) => ({
    game,
    tables: tables.map(({ table, playerIds }) => ({ table, playerIds: swap(playerIds, move) })),
  }));
}
