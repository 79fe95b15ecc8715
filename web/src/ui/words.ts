export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}

/** A calendar day, which no time zone may shift. */
export function dayInWords(date: string, style: 'long' | 'short' = 'long'): string {
  const parts = style === 'long' ? ({ weekday: 'short', year: 'numeric' } as const) : {};
  return new Date(date).toLocaleDateString('en-GB', {
    day: 'numeric',
    month: 'short',
    timeZone: 'UTC',
    ...parts,
  });
}

export function momentInWords(at: string): string {
  return new Date(at).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}

/** A chance that is not certain is never rounded to look so. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return 'under 1%';
  return chance > 0.995 && chance < 1 - 1e-9 ? 'over 99%' : `${Math.round(chance * 100)}%`;
}

export type NameOf = (playerId: string) => string;

export function namesOf(players: { playerId: string; name: string }[]): NameOf {
  const names = new Map(players.map(({ playerId, name }) => [playerId, name]));
  return (playerId) => names.get(playerId) ?? 'A player';
}

export function listOf(names: string[]): string {
  return new Intl.ListFormat('en-GB').format(names);
}
