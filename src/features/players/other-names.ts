import { takeRight, uniqBy } from 'es-toolkit';
import { nameKey } from './name-keys';
import type { Player } from './player.entity';

export const MOST_OTHER_NAMES = 200;

/** The player's other names with these added: each once, and never the present one. */
export function otherNamesWith(player: Player, names: string[]): string[] {
  const all = uniqBy([...player.otherNames, ...names], nameKey);
  return takeRight(
    all.filter((name) => nameKey(name) !== nameKey(player.name)),
    MOST_OTHER_NAMES,
  );
}
