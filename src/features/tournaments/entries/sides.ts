import { nameKey } from '../../players/name-keys';
import type { EntryTermsDto } from './entries.dto';
import type { Entry } from './entry.entity';

const SIDES = ['team', 'club'] as const;

/** Keeps one spelling for each team and club of a tournament: the first that was given. */
export class Spellings {
  private readonly known = new Map<string, string>();

  constructor(entries: readonly EntryTermsDto[]) {
    for (const entry of entries) this.respell(entry);
  }

  respell<Terms extends EntryTermsDto>(terms: Terms): Terms {
    const respelt = { ...terms };
    for (const side of SIDES) {
      const name = terms[side];
      if (!name) continue;
      const key = `${side} ${nameKey(name)}`;
      if (!this.known.has(key)) this.known.set(key, name);
      respelt[side] = this.known.get(key);
    }
    return respelt;
  }
}

/** A member who was entered with no club plays for the hosts. */
export function withHostsClub<Item extends Pick<Entry, 'guest' | 'club'>>(
  items: readonly Item[],
  hostsName: string,
): Item[] {
  const spellings = new Spellings(items.map(({ club }) => ({ club })));
  const { club: hosts } = spellings.respell({ club: hostsName });
  return items.map((item) => ({ ...item, club: item.club ?? (item.guest ? null : hosts) }));
}
