export type NameOf = (playerId: string) => string;

interface Named {
  playerId: string;
  name: string;
  /** Left out where the reader may not see it. */
  memberNo?: string | null;
}

/**
 * Namesakes are told apart by member number. Where that is not shown they are counted in the order
 * of their ids, so that "1 of 2" is the same player in every list, however it is sorted.
 */
export function namesOf(players: Named[]): NameOf {
  const namesakes = new Map<string, Named[]>();
  for (const player of players) {
    const key = player.name.toLowerCase();
    namesakes.set(key, [...(namesakes.get(key) ?? []), player]);
  }
  const names = new Map<string, string>();
  for (const alike of namesakes.values()) {
    alike.sort((a, b) => (a.playerId < b.playerId ? -1 : 1));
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
