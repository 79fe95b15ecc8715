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

interface Named {
  playerId: string;
  name: string;
  /** Left out where the reader may not see it. */
  memberNo?: string | null;
}

/** Namesakes are told apart by member number, or where that is not shown, by their order. */
export function namesOf(players: Named[]): NameOf {
  const namesakes = new Map<string, Named[]>();
  for (const player of players) {
    const key = player.name.toLowerCase();
    namesakes.set(key, [...(namesakes.get(key) ?? []), player]);
  }
  const names = new Map<string, string>();
  for (const alike of namesakes.values()) {
    for (const [index, { playerId, name, memberNo }] of alike.entries()) {
      const mark = memberNo === undefined ? `${index + 1} of ${alike.length}` : memberNo;
      names.set(playerId, alike.length === 1 ? name : `${name} (${mark ?? 'no number'})`);
    }
  }
  return (playerId) => names.get(playerId) ?? 'A player';
}

/** The same players, each under a name that tells them from their namesakes. */
export function toldApart<Player extends Named>(players: Player[]): Player[] {
  const nameOf = namesOf(players);
  return players.map((player) => ({ ...player, name: nameOf(player.playerId) }));
}

/** Such as "table 2", or "tables 2, 3 and 4". */
export function numbered(noun: string, numbers: number[]): string {
  return `${noun}${numbers.length === 1 ? '' : 's'} ${listOf(numbers.map(String))}`;
}

export function listOf(names: string[]): string {
  return new Intl.ListFormat('en-GB').format(names);
}
