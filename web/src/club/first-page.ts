import type { TournamentSummaryDto } from '../api/schema';
import type { Club } from './club-frame';

type Night = Pick<TournamentSummaryDto, 'id' | 'date' | 'state' | 'cancelled'>;

/** The public, and so a published site, has no sign-ups. */
export function showsSignUps({ role }: Club, { state, cancelled }: Night): boolean {
  return role !== 'public' && state === 'open' && !cancelled;
}

/** Where a night's name leads. Until its day, a member wants to see who is coming. */
export function firstPageOf(club: Club, night: Night): string {
  const isAhead = showsSignUps(club, night) && night.date > club.today;
  return `/tournaments/${night.id}${isAhead ? '/sign-ups' : ''}`;
}
