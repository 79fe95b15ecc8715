import type { ScheduledNightDto } from '../../api/schema';
import { dayInWords } from '../../ui/words';

const LABELS = { startsAt: 'time', venue: 'venue', notes: 'notes', capacity: 'places' } as const;
const FIELDS = Object.keys(LABELS) as (keyof typeof LABELS)[];

/** What a night has, or what would become of it, beyond its games and rules. */
export function arrangementsInWords({ outcome, tournament, before }: ScheduledNightDto): string[] {
  const was = before ?? tournament;
  const fields = FIELDS.flatMap((field) => {
    const [from, to] = [was[field], tournament[field]];
    if (from !== to) return `${LABELS[field]} from ${from ?? 'none'} to ${to ?? 'none'}`;
    if (to === null) return [];
    if (field === 'notes')
      return outcome === 'removed' ? `losing its notes, "${to}"` : 'with notes';
    return field === 'capacity' ? `${to} places` : String(to);
  });
  const move = was.movedFrom ? [`moved from ${dayInWords(was.movedFrom, 'short')}`] : [];
  return [...(was.cancelled ? ['cancelled'] : move), ...fields];
}

/** How many of those who have signed up would go from a place to the waiting list. */
export function losingPlaces({ tournament, before, signUps }: ScheduledNightDto): number {
  const placedIn = (capacity?: number | null): number => Math.min(signUps, capacity ?? signUps);
  return Math.max(0, placedIn(before?.capacity) - placedIn(tournament.capacity));
}
