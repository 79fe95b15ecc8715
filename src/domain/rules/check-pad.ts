import { isNil } from 'es-toolkit';
import type { Card, WrittenCard } from './card';
import { checkCard } from './check-card';
import { MOST_AT_A_TABLE, type RuleSet } from './rule-set';
import { scorePad } from './score-pad';
import { faultsOf, verdict, within, type Fault, type Verdict } from './verdict';

/** Finds every fault of a pad at once. `names` are its players', card by card, where known. */
export function checkPad(
  rules: RuleSet,
  written: readonly WrittenCard[],
  names: readonly (string | undefined)[] = [],
): Verdict<Card[]> {
  if (written.length < 1 || written.length > MOST_AT_A_TABLE) {
    const detail = `A pad has 1 to ${MOST_AT_A_TABLE} cards, and this has ${written.length}.`;
    return { ok: false, faults: [{ path: ['cards'], detail }] };
  }
  const who = (seat: number): string => names[seat] ?? `Player ${seat + 1}`;
  const checked = written.map((card, seat) => checkCard(rules, card, who(seat)));
  const faults = [
    ...checked.flatMap((card, seat) => within([seat], faultsOf(card))),
    ...mixedPadFaults(rules, written, who),
  ];

  // With a guess in play, one wrong card leaves every card's points unknown.
  const cards = checked.map((card): Card => (card.ok ? card.value : { kind: 'absent' }));
  if (rules.guessPoints === 0 || faults.length === 0) {
    faults.push(...writtenPointsFaults(rules, written, cards, who));
  }
  return verdict(cards, within(['cards'], faults));
}

type Who = (seat: number) => string;

function mixedPadFaults(rules: RuleSet, written: readonly WrittenCard[], who: Who): Fault[] {
  const someHaveBoxes = written.some((card) => !isNil(card.boxes) && !card.retired);
  if (rules.guessPoints === 0 || !someHaveBoxes) return [];
  return written.flatMap((card, seat) => {
    if (card.absent || card.retired || !isNil(card.boxes)) return [];
    const reason =
      "the guess needs the whole table's Baluts, so give boxes on all cards or on none";
    return [{ path: [seat, 'boxes'], detail: `${who(seat)}'s card has no boxes: ${reason}.` }];
  });
}

function writtenPointsFaults(
  rules: RuleSet,
  written: readonly WrittenCard[],
  cards: Card[],
  who: Who,
): Fault[] {
  if (written.every((card) => isNil(card.points))) return [];
  return scorePad(rules, cards).flatMap(({ points }, seat) => {
    const onPaper = written[seat]?.points;
    if (points === null || typeof onPaper !== 'number' || onPaper === points) return [];
    const detail = `${who(seat)}'s points are written as ${onPaper}, but the card earns ${points}.`;
    return [{ path: [seat, 'points'], detail }];
  });
}
