import type { CountsDto } from '../../api/schema';
import { count, listOf } from '../../ui/words';

/** Such as "3 players and 12 cards". What there is none of is left out. */
export function figuresOf(counts: [number, string][]): string {
  return listOf(counts.filter(([number]) => number > 0).map((figure) => count(...figure)));
}

export function countsInWords({ players, tournaments, cards }: CountsDto): string {
  return figuresOf([
    [players, 'player'],
    [tournaments, 'tournament'],
    [cards, 'card'],
  ]);
}

export function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(' ');
}
