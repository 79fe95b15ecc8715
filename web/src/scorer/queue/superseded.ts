import type { RuleSet } from '../../../../src/domain/rules/rule-set';
import { isStepAction, type PadAction } from './actions';
import { writtenOn } from './pad-version';
import { isAboutPlayers, type Pending } from './table-state';

/**
 * A line-up or a whole pad that was refused for its players is dropped once the scorer has made
 * another. That one then replaces what the refused one would have.
 */
export function withoutSuperseded(rules: RuleSet, pending: Pending): Pending {
  const { refusal, ...rest } = pending;
  const refused = pending.unsent[0]!.action;
  const at = pending.unsent.findLastIndex(({ action }) => !isStepAction(action));
  if (!isAboutPlayers(refusal) || isStepAction(refused) || at < 1) return pending;

  const { id, action } = pending.unsent[at]!;
  const inItsPlace = takingOver(rules, refused, action as PadAction);
  const later = pending.unsent.slice(at + 1);
  return { ...rest, unsent: inItsPlace ? [{ id, action: inItsPlace }, ...later] : later };
}

/** Null where nothing is left to do: the game that is taken back never reached the server. */
function takingOver(rules: RuleSet, refused: PadAction, action: PadAction): PadAction | null {
  if (action.kind === 'whole') {
    const over = refused.kind === 'whole' ? refused.over : writtenOn(rules, refused.over);
    return { ...action, over };
  }
  // A pad with figures cannot be lined up again, so only a whole pad follows a whole pad.
  if (refused.kind === 'whole') return action;
  if (action.kind === 'start') return { ...action, over: refused.over };
  return refused.over && { ...action, over: refused.over };
}
