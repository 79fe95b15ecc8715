import { uniq } from 'es-toolkit';
import { Problem } from '../../../platform/http/problem';
import type { MissingCard } from './play.queries';

const NAMED_IN_DETAIL = 3;

/** The secretary looks for pads, so a player is named only where no whole pad is wanting. */
export function cardsMissing(missing: MissingCard[]): Problem {
  const details = uniq(missing.map(whatIsWanting));
  const named = details.slice(0, NAMED_IN_DETAIL);
  if (details.length > NAMED_IN_DETAIL) named.push(`${missing.length} cards are missing in all.`);
  const detail = `${named.join(' ')} Add them, or choose to close without them.`;
  const errors = details.map((each) => ({ detail: each }));
  return new Problem(409, 'cards-missing', detail, errors);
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
