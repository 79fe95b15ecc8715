import { nameKey } from '../../players/name-keys';

export const THE_SHIELD = 'The Shield';

/** Null where the name is just the Shield's. */
export function trophyNamed(name: string | null): string | null {
  return name === null || /^(the )?shield$/.test(nameKey(name)) ? null : name;
}

/** Equal for two spellings of one trophy. The Shield's is empty. */
export function trophyKey(trophy: string | null): string {
  return nameKey(trophy ?? '');
}
