import { boxedCardsOf, type PlayerCard } from '../../../src/domain/rules/card';
import { checkPad } from '../../../src/domain/rules/checks/check-pad';
import { wordPadFaults } from '../../../src/domain/rules/checks/fault-words';
import { faultsOf } from '../../../src/domain/rules/checks/verdict';
import type { RuleSet } from '../../../src/domain/rules/rule-set';
import type { NameOf } from '../ui/words';
import { writtenCard, type Figures, type Form } from './figures';

export interface TypedPad {
  rules: RuleSet;
  playerIds: string[];
  nameOf: NameOf;
  figures: Figures;
  /** The cards that are being corrected. */
  earlier?: PlayerCard[];
}

interface CheckedPad {
  /** Null while there is a fault. */
  cards: PlayerCard[] | null;
  faults: { path: readonly (string | number)[]; detail: string }[];
}

/** By the same rules code as on the server, which however takes a guess that is left out as none. */
export function checkTyped(pad: TypedPad, form: Form): CheckedPad {
  const { rules, playerIds, nameOf, figures } = pad;
  const earlier = boxedCardsOf(playerIds, pad.earlier);
  const written = playerIds.map((playerId) => writtenCard(rules, form, figures[playerId]));
  const checked = checkPad(rules, written, earlier);
  const faults: CheckedPad['faults'] = wordPadFaults(
    rules,
    faultsOf(checked),
    playerIds.map(nameOf),
  );

  for (const [seat, playerId] of playerIds.entries()) {
    const { boxes, retired } = written[seat]!;
    const needsGuess = rules.guessPoints > 0 && boxes && !retired && earlier[seat]?.guess !== null;
    if (!needsGuess || figures[playerId]?.guess?.trim()) continue;
    const detail = `Type ${nameOf(playerId)}'s guess, or tick "No guess".`;
    faults.push({ path: ['cards', seat, 'guess'], detail });
  }
  if (!checked.ok || faults.length > 0) return { cards: null, faults };
  const cards = checked.value.map((card, seat) => ({ ...card, playerId: playerIds[seat]! }));
  return { cards, faults };
}
