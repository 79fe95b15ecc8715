import { omit, uniq } from 'es-toolkit';
import { Any, Not } from 'typeorm';
import { deleteSome, insertMany, updateMany } from '../../../platform/database/bulk.queries';
import type { Db } from '../../../platform/database/database';
import { Player } from '../../players/player.entity';
import { Entry, type EntryKey } from '../entries/entry.entity';
import { Tournament } from '../tournament.entity';
import { takeTournamentsOutOfClub } from '../tournaments.queries';

export type ImportedEntry = EntryKey & Pick<Entry, 'guest' | 'team' | 'club' | 'lastGame'>;

/** What a file can say of how a tournament is played. */
export const FILLED_TERMS = ['rules', 'cuts', 'cutsBy', 'teamSize', 'away', 'isVisit'] as const;

/** They belong to no club and no season yet, so nobody sees them. */
export function stageTournaments(
  db: Db,
  importId: string,
  tournaments: Tournament[],
): Promise<void> {
  const staged = tournaments.map((each) => ({ ...omit(each, ['clubId', 'seasonId']), importId }));
  return insertMany(db, Tournament, staged);
}

export function publishTournaments(db: Db, tournaments: Tournament[]): Promise<void> {
  return updateMany(db, Tournament, ['clubId', 'seasonId'], tournaments);
}

/** Each takes the categories that its player has now. */
export async function insertImportedEntries(
  db: Db,
  importId: string,
  entries: ImportedEntry[],
): Promise<void> {
  const players = await db.find(Player, {
    select: { id: true, categoryIds: true },
    where: { id: Any(uniq(entries.map(({ playerId }) => playerId))), categoryIds: Not('{}') },
  });
  const categoriesOf = new Map(players.map(({ id, categoryIds }) => [id, categoryIds]));
  return insertMany(
    db,
    Entry,
    entries.map((entry) => ({
      ...entry,
      importId,
      fromGame: 1,
      apartFrom: [],
      categoryIds: categoriesOf.get(entry.playerId) ?? [],
    })),
  );
}

/** Saves what an import, or its undoing, can change in an entry that was there before it. */
export function saveFilledEntries(db: Db, entries: Omit<ImportedEntry, 'guest'>[]): Promise<void> {
  return updateMany(db, Entry, ['team', 'club', 'lastGame'], entries);
}

/** Saves what an import, or its undoing, can change in a tournament that was there before it. */
export function saveFilledTournaments(db: Db, tournaments: Tournament[]): Promise<void> {
  return updateMany(
    db,
    Tournament,
    [
      'name',
      'games',
      'seasonId',
      'closedAt',
      'importedAs',
      'throwOffs',
      ...FILLED_TERMS,
      'adjustments',
    ],
    tournaments,
  );
}

/** Those that are kept are the import's no longer. The others are hidden, for discarding. */
export async function withdrawTournaments(
  db: Db,
  keptIds: string[],
  removedIds: string[],
): Promise<void> {
  await db.update(Tournament, { id: Any(keptIds) }, { importId: null });
  await takeTournamentsOutOfClub(db, { tournamentIds: removedIds });
}

/** Deletes the import's entries in these tournaments, but for those that are kept. Its cards must be gone. */
export async function withdrawEntries(
  db: Db,
  importId: string,
  tournamentIds: string[],
  kept: EntryKey[],
): Promise<void> {
  await updateMany(
    db,
    Entry,
    ['importId'],
    kept.map((key) => ({ ...key, importId: null })),
  );
  await db.delete(Entry, { importId, tournamentId: Any(tournamentIds) });
}

/** Says how many rows went: `limit` at most. Its cards must be gone. */
export async function discardImportedTournaments(
  db: Db,
  importId: string,
  limit: number,
): Promise<number> {
  const entries = await deleteSome(db, Entry, { importId }, limit);
  return entries || deleteSome(db, Tournament, { importId }, limit);
}
