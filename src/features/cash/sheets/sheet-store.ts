import type { CashTerms } from '../../../domain/cash/terms';
import type { Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import { addOwnPrizes } from '../../tournaments/prize-lists/prize-list-store';
import { refuseIfCancelled } from '../../tournaments/tournament-store';
import type { Tournament } from '../../tournaments/tournament.entity';
import { ClubTerms } from '../terms/club-terms.entity';
import { StoredSheet } from './stored-sheet.entity';

export async function findClubTerms(db: Db, clubId: string): Promise<CashTerms | null> {
  return (await db.findOneBy(ClubTerms, { clubId }))?.terms ?? null;
}

export function findSheet(db: Db, tournamentId: string): Promise<StoredSheet | null> {
  return db.findOneBy(StoredSheet, { tournamentId });
}

/** The terms that its first money would start a sheet with. A night that is over gets none unasked. */
export async function findStartingTerms(db: Db, tournament: Tournament): Promise<CashTerms | null> {
  return tournament.closedAt || tournament.cancelled ? null : findClubTerms(db, tournament.clubId);
}

export interface OpenedSheet {
  terms: CashTerms;
  /** False where the sheet is new, since `SheetReader` looks for new ones when results change. */
  leavesResults: boolean;
}

/** For a write of money. It starts the sheet if there is none. */
export async function openSheet(db: Db, tournament: Tournament): Promise<OpenedSheet> {
  const sheet = await findSheet(db, tournament.id);
  if (sheet) return { terms: sheet.terms, leavesResults: true };
  refuseIfCancelled(tournament);
  const terms = await findStartingTerms(db, tournament);
  if (!terms) throw noSheet(tournament);
  await db.insert(StoredSheet, { tournamentId: tournament.id, terms, tinCount: null });
  await addOwnPrizes(db, tournament, terms.prizes);
  return { terms, leavesResults: false };
}

export function noSheet({ name }: Pick<Tournament, 'name'>): Problem {
  return Problem.conflict('no-sheet', `${name} has no cash sheet. A secretary can set its fees.`);
}
