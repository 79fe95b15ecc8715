import { xor } from 'es-toolkit';
import type { PlayerCard } from '../card';
import type { RuleSet } from '../rule-set';
import { scorePad } from '../scores/score-pad';
import { startingWith } from './live-pad';

/** Where the same players stay together, the last game's winner is proposed to start the next. */
export function proposeOrder(
  rules: RuleSet,
  seated: readonly string[],
  lastGame: readonly PlayerCard[][],
): string[] {
  const idsOn = (cards: PlayerCard[]): string[] => cards.map(({ playerId }) => playerId);
  const theirs = lastGame.find((cards) => xor(idsOn(cards), seated).length === 0);
  const winner = theirs?.[scorePad(rules, theirs).findIndex(({ rank }) => rank === 1)];
  // They are still in the same chairs, so the order of that pad holds.
  return winner ? startingWith(idsOn(theirs), winner.playerId) : [...seated];
}
