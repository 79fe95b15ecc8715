import { differenceBy } from 'es-toolkit';
import { awardKey, awardName, type Award } from '../../../domain/ranking/prize-list';
import type { Db } from '../../../platform/database/database';
import { found, Problem } from '../../../platform/http/problem';
import { selectClubsPaidPrizes, selectPaidPrizes } from './paid-prizes.queries';

export async function loadClubsPaidPrizes(db: Db, clubId: string): Promise<Award[]> {
  const [terms] = await selectClubsPaidPrizes(db, { clubId });
  return terms?.prizes ?? [];
}

export async function loadPaidPrizes(
  db: Db,
  tournamentId: string,
): Promise<{ prizes: Award[]; hasSheet: boolean }> {
  const [paid] = await selectPaidPrizes(db, { tournamentId });
  return found(paid, 'tournament');
}

/** So that the cash sheet never pays a prize which the list does not have. */
export function refuseIfPaidIsDropped(paid: Award[], listed: Award[]): void {
  const [dropped] = differenceBy(paid, listed, awardKey);
  if (!dropped) return;
  const detail = `${awardName(dropped)} has money on it. A secretary can take that off first, under Cash.`;
  throw Problem.conflict('has-money', detail);
}
