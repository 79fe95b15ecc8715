import { xor } from 'es-toolkit';
import { hasBoxes } from '../../../../src/domain/rules/card';
import { checkPad } from '../../../../src/domain/rules/checks/check-pad';
import type { RuleSet } from '../../../../src/domain/rules/rule-set';
import { changesBetween, figuresOf, withChanges, writtenCard } from '../../pads/figures';
import type { ScorerAction } from './actions';
import { show, writtenOn, type Version } from './pad-version';

/**
 * A correction of a finished pad, made again on a version that somebody else has corrected.
 * Null where both changed one box, or the two together break a rule.
 */
export function withBothCorrections(
  rules: RuleSet,
  version: Version | null,
  action: ScorerAction,
): ScorerAction | null {
  const theirs = version && show(rules, version);
  if (action.kind !== 'whole' || !theirs?.isFinished) return null;
  const over = writtenOn(rules, version);
  const playerIds = over.map(({ playerId }) => playerId);
  const [before, mine] = [
    figuresOf(action.over),
    figuresOf(writtenOn(rules, { ...action, play: null })),
  ];
  if ([before, mine].some((figures) => xor(Object.keys(figures), playerIds).length > 0))
    return null;

  const myChanges = changesBetween(before, mine);
  const theirChanges = changesBetween(before, figuresOf(over));
  const isClash = playerIds.some((playerId) =>
    Object.keys(myChanges[playerId] ?? {}).some((field) => field in (theirChanges[playerId] ?? {})),
  );
  const figures = withChanges(figuresOf(theirs.cards), myChanges);
  const written = theirs.cards.map(({ playerId }) =>
    writtenCard(rules, 'boxes', figures[playerId]),
  );
  const earlier = theirs.cards.map((card) => (hasBoxes(card) ? card : undefined));
  const checked = checkPad(rules, written, earlier);
  if (isClash || !checked.ok) return null;
  const cards = checked.value.map((card, seat) => ({
    ...card,
    playerId: theirs.cards[seat]!.playerId,
  }));
  return { kind: 'whole', cards, over };
}
