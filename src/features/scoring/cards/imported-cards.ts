import { Any, IsNull, Not } from 'typeorm';
import type { Result } from '../../../domain/ranking/result';
import { deleteSome, insertMany } from '../../../platform/database/bulk.queries';
import type { Db } from '../../../platform/database/database';
import type { EntryKey } from '../../tournaments/entries/entry.entity';
import { StoredCard } from './stored-card.entity';

/** Stands in a corrected card for the id of its import, whose undoing then leaves the card alone. */
export const CORRECTED_BY_HAND = '00000000-0000-0000-0000-000000000000';

export type CardKey = Pick<StoredCard, 'tournamentId' | 'playerId' | 'game'>;
export type ImportedCard = Omit<StoredCard, 'padId' | 'importId' | 'boxes'>;

export function insertImportedCards(
  db: Db,
  importId: string,
  cards: ImportedCard[],
): Promise<void> {
  return insertMany(
    db,
    StoredCard,
    cards.map((card) => ({ ...card, importId })),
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
  const marks = { importId: CORRECTED_BY_HAND, status: 'counted' } as const;
  if (result) await db.update(StoredCard, key, { ...result, ...marks });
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

/** Deletes and gives a tournament's imported cards, but for those that were corrected by hand. */
export async function takeOutImportedCards(db: Db, tournamentId: string): Promise<StoredCard[]> {
  const imported = { tournamentId, padId: IsNull(), importId: Not(CORRECTED_BY_HAND) };
  const cards = await db.findBy(StoredCard, imported);
  await db.delete(StoredCard, imported);
  return cards;
}

export function putBackImportedCards(db: Db, cards: StoredCard[]): Promise<void> {
  return insertMany(db, StoredCard, cards);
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
