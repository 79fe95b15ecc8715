import { compact, uniq } from 'es-toolkit';
import { Problem, type ProblemEntry } from '../../../platform/http/problem';
import type { MissingCard } from './play.queries';

const NAMED_IN_DETAIL = 3;

/** The secretary looks for pads, so a player is named only where no whole pad is wanting. */
export function cardsInWords(missing: MissingCard[]): { named: string; errors: ProblemEntry[] } {
  const details = uniq(missing.map(whatIsWanting));
  const named = details.slice(0, NAMED_IN_DETAIL);
  if (details.length > NAMED_IN_DETAIL) named.push(`${missing.length} cards are missing in all.`);
  return { named: named.join(' '), errors: details.map((detail) => ({ detail })) };
}

/** `unplayed` says which stage has not been played, if any. */
export function cardsMissing(missing: MissingCard[], unplayed?: string): Problem {
  const { named, errors } = cardsInWords(missing);
  if (unplayed) errors.push({ detail: unplayed });
  const advice =
    missing.length > 0
      ? 'Add them, or choose to close without them.'
      : 'Play on, or choose to close with the standings as they are.';
  return new Problem(409, 'cards-missing', compact([unplayed, named, advice]).join(' '), errors);
}

function whatIsWanting(card: MissingCard): string {
  const { name, game, table, padState, isOnPad, isGameKnown } = card;
  if (!isGameKnown) return `Game ${game} has no pads yet.`;
  if (isOnPad) {
    const step = padState === 'playing' ? 'finished' : 'confirmed';
    return `The pad of game ${game}, table ${table} is not ${step} yet.`;
  }
  if (table && !padState) return `Game ${game}, table ${table} has no pad yet.`;
  return `${name} has no card yet for game ${game}.`;
}
