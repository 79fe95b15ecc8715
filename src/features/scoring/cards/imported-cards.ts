import { Any, IsNull, Not } from 'typeorm';
import type { Result } from '../../../domain/ranking/result';
import { deleteSome, insertMany } from '../../../platform/database/bulk.queries';
import type { Db } from '../../../platform/database/database';
import type { EntryKey } from '../../tournaments/entries/entry.entity';
import { StoredCard } from './stored-card.entity';

/** Stands in a corrected card for the id of its import, whose undoing then leaves the card alone. */
export const CORRECTED_BY_HAND = '00000000-0000-0000-0000-000000000000';

export type CardKey = Pick<StoredCard, 'tournamentId' | 'playerId' | 'game'>;
export type ImportedCard = CardKey & Pick<StoredCard, 'games'> & Result;

export function insertImportedCards(
  db: Db,
  importId: string,
  cards: ImportedCard[],
): Promise<void> {
  return insertMany(
    db,
    StoredCard,
    cards.map((card) => ({ ...card, importId, status: 'counted' as const })),
  );
}

export function findImportedCards(db: Db, tournamentIds: string[]): Promise<CardKey[]> {
  return db.find(StoredCard, {
    select: { tournamentId: true, playerId: true, game: true },
    where: { tournamentId: Any(tournamentIds), padId: IsNull() },
    order: { game: 'ASC', playerId: 'ASC' },
  });
}

/** Null voids the card. */
export async function correctImportedCard(
  db: Db,
  key: CardKey,
  result: Result | null,
): Promise<void> {
  if (result) await db.update(StoredCard, key, { ...result, importId: CORRECTED_BY_HAND });
  else await db.delete(StoredCard, key);
}

/** Marks all of one entry's imported cards. */
export async function markCorrected(db: Db, entry: EntryKey): Promise<void> {
  await db.update(
    StoredCard,
    { ...entry, importId: Not(IsNull()) },
    { importId: CORRECTED_BY_HAND },
  );
}

export async function deleteImportedCards(
  db: Db,
  importId: string,
  tournamentIds: string[],
): Promise<void> {
  await db.delete(StoredCard, { importId, tournamentId: Any(tournamentIds) });
}

/** Says how many went: `limit` at most. */
export function discardImportedCards(db: Db, importId: string, limit: number): Promise<number> {
  return deleteSome(db, StoredCard, { importId }, limit);
}
