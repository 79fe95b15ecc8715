// A published site's pages import this file, since they are read on later days.

interface Dated {
  date: string;
  endsOn: string | null;
  state: 'open' | 'closed';
}

/** Of tournaments in date order, the open ones whose days include today, and the first after. */
export function whatsOn<Tournament extends Dated>(
  tournaments: readonly Tournament[],
  today: string,
): { today: Tournament[]; next: Tournament | null } {
  const open = tournaments.filter(({ state }) => state === 'open');
  return {
    today: open.filter(({ date, endsOn }) => date <= today && today <= (endsOn ?? date)),
    next: open.find(({ date }) => date > today) ?? null,
  };
}
