// A published site's pages import this file, since they are read on later days.

const MOST_CANCELLED = 3;

interface Dated {
  date: string;
  endsOn: string | null;
  startsAt: string | null;
  state: 'open' | 'closed';
  cancelled: boolean;
}

/** One with no time comes first in its day, as in a calendar. Level ones keep their order. */
export function inOrderOfTime<Tournament extends Dated>(
  tournaments: readonly Tournament[],
): Tournament[] {
  const startOf = ({ date, startsAt }: Dated): string => date + (startsAt ?? '');
  return tournaments.toSorted((a, b) => startOf(a).localeCompare(startOf(b)));
}

/**
 * The open tournaments whose days include today, and the first after. Those that are cancelled
 * between now and then are given apart, so that nobody turns up for one.
 */
export function whatsOn<Tournament extends Dated>(
  tournaments: readonly Tournament[],
  today: string,
): { today: Tournament[]; next: Tournament | null; cancelled: Tournament[] } {
  const coming = inOrderOfTime(
    tournaments.filter(({ state, date, endsOn }) => state === 'open' && (endsOn ?? date) >= today),
  );
  const on = coming.filter(({ cancelled }) => !cancelled);
  const next = on.find(({ date }) => date > today) ?? null;
  const off = coming.filter(({ cancelled, date }) => cancelled && (!next || date <= next.date));
  return {
    today: on.filter(({ date }) => date <= today),
    next,
    cancelled: off.slice(0, MOST_CANCELLED),
  };
}
