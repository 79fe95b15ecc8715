import { nameKey } from '../../players/name-keys';
import { isSameTime } from './board-year';
import type { NamedPastWinner } from './past-winner-store';
import { trophyKey } from './trophy-names';

type Win = Pick<NamedPastWinner, 'year' | 'label' | 'trophy' | 'name' | 'shownName' | 'playerId'>;

/** Past wins, for asking whether one is there already. */
export class Wins {
  private readonly byWinner = new Map<string, Win[]>();

  constructor(wins: Win[] = []) {
    for (const win of wins) this.add(win);
  }

  add(win: Win): void {
    for (const key of keysOf(win)) {
      if (!this.byWinner.has(key)) this.byWinner.set(key, []);
      this.byWinner.get(key)!.push(win);
    }
  }

  /** Two linked namesakes are two people. Otherwise one name in one year is one person. */
  has(win: Win): boolean {
    const isSamePerson = ({ playerId }: Win): boolean =>
      !playerId || !win.playerId || playerId === win.playerId;
    return keysOf(win).some((key) =>
      this.byWinner.get(key)?.some((other) => isSameTime(win, other) && isSamePerson(other)),
    );
  }
}

function keysOf({ trophy, year, name, shownName }: Win): string[] {
  const names = new Set([name, shownName].map(nameKey));
  return [...names].map((key) => `${trophyKey(trophy)}\n${year}\n${key}`);
}
