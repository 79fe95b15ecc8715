import { isNil } from 'es-toolkit';
import type { BoxedCard, Card, WrittenCard } from '../card';
import { MOST_AT_A_TABLE, type RuleSet } from '../rule-set';
import { scorePad } from '../scores/score-pad';
import { checkCard } from './check-card';
import { at, faultsOf, verdict, within, type Fault, type Verdict } from './verdict';

/** Finds every fault of a pad at once. A correction gives the cards that it replaces, by seat. */
export function checkPad(
  rules: RuleSet,
  written: readonly WrittenCard[],
  earlier: readonly (BoxedCard | undefined)[] = [],
): Verdict<Card[]> {
  if (written.length < 1 || written.length > MOST_AT_A_TABLE) {
    return { ok: false, faults: [{ path: ['cards'], code: 'card-count', count: written.length }] };
  }
  const checked = written.map((card, seat) => checkCard(rules, card, earlier[seat]));
  const faults = [
    ...checked.flatMap((card, seat) => within([seat], faultsOf(card))),
    ...mixedPadFaults(rules, written),
  ];

  // With a guess in play, one wrong card leaves every card's points unknown.
  const cards = checked.map((card): Card => (card.ok ? card.value : { kind: 'absent' }));
  if (rules.guessPoints === 0 || faults.length === 0) {
    faults.push(...writtenPointsFaults(rules, written, cards));
  }
  return verdict(cards, within(['cards'], faults));
}

function mixedPadFaults(rules: RuleSet, written: readonly WrittenCard[]): Fault[] {
  const someHaveBoxes = written.some((card) => !isNil(card.boxes) && !card.retired);
  if (rules.guessPoints === 0 || !someHaveBoxes) return [];
  return written.flatMap((card, seat) => {
    if (card.absent || card.retired || !isNil(card.boxes)) return [];
    return at([seat, 'boxes'], { code: 'boxes-needed' });
  });
}

function writtenPointsFaults(
  rules: RuleSet,
  written: readonly WrittenCard[],
  cards: Card[],
): Fault[] {
  if (written.every((card) => isNil(card.points))) return [];
  return scorePad(rules, cards).flatMap(({ points }, seat) => {
    const onPaper = written[seat]?.points;
    if (points === null || typeof onPaper !== 'number' || onPaper === points) return [];
    return at([seat, 'points'], { code: 'points-differ', written: onPaper, earned: points });
  });
}
