import { differenceBy, isEqual, pick } from 'es-toolkit';
import type { Db } from '../../../../platform/database/database';
import { takeOutImportedCards } from '../../../scoring/cards/imported-cards';
import { FILLED_TERMS, saveFilledEntries } from '../../../tournaments/bulk/imported-tournaments';
import { Entry } from '../../../tournaments/entries/entry.entity';
import type { Tournament } from '../../../tournaments/tournament.entity';
import type { Replaced } from '../import.entity';
import { ENTRY_TERMS } from '../plan/events/corrections';
import type { PlannedTournament } from '../plan/plan';

const idOf = ({ id }: { id: string }): string => id;

/** Makes way in a stored tournament for what a file brings, and gives what undoing must put back. */
export async function replaceIn(
  db: Db,
  planned: PlannedTournament,
  before: Tournament,
): Promise<Replaced | undefined> {
  const { tournament, outcome } = planned;
  const changed = FILLED_TERMS.filter((term) => !isEqual(before[term], tournament[term]));
  const listed = ({ adjustments, throwOffs }: Tournament): { id: string }[] => [
    ...adjustments,
    ...throwOffs,
  ];
  const lists = {
    adjustments: differenceBy(before.adjustments, tournament.adjustments, idOf),
    throwOffs: differenceBy(before.throwOffs, tournament.throwOffs, idOf),
    addedIds: differenceBy(listed(tournament), listed(before), idOf).map(idOf),
    entries: await changeEntries(db, planned),
    cards: outcome === 'corrected' ? await takeOutImportedCards(db, tournament.id) : [],
  };
  const isAny = [changed, ...Object.values(lists)].some(({ length }) => length > 0);
  return isAny ? { ...lists, terms: pick(before, changed) } : undefined;
}

async function changeEntries(
  db: Db,
  { tournament: { id: tournamentId }, changedEntries }: PlannedTournament,
): Promise<Replaced['entries']> {
  if (changedEntries.length === 0) return [];
  const after = new Map(changedEntries.map((entry) => [entry.playerId, pick(entry, ENTRY_TERMS)]));
  const changing = (await db.findBy(Entry, { tournamentId })).filter(
    (entry) =>
      after.has(entry.playerId) && !isEqual(pick(entry, ENTRY_TERMS), after.get(entry.playerId)),
  );
  await saveFilledEntries(
    db,
    changing.map((entry) => ({ ...entry, ...after.get(entry.playerId) })),
  );
  return changing.map((entry) => pick(entry, ['tournamentId', 'playerId', ...ENTRY_TERMS]));
}
