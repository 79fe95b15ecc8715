import { difference } from 'es-toolkit';
import { absentCard } from '../../../../src/domain/rules/card';
import { livePadOf, roundOf } from '../../../../src/domain/rules/play/live-pad';
import type { RuleSet } from '../../../../src/domain/rules/rule-set';
import type { ScorerAction } from './actions';
import { show, writtenOn, type Version } from './pad-version';

/**
 * The actions that put the phone's version in the place of the server's, which the scorer has
 * seen. A finished pad goes whole. One in play is started over, and its steps are taken again.
 * Anyone who was seated at the table meanwhile is absent, and can join.
 */
export function overrule(
  rules: RuleSet,
  own: Version,
  theirs: Version | null,
  { id, reason, seatedIds }: { id: string; reason: string; seatedIds: string[] },
): ScorerAction[] {
  const { play, isFinished, cards: onPad } = show(rules, own);
  const newcomers = difference(
    seatedIds,
    onPad.map(({ playerId }) => playerId),
  );
  const cards = [...onPad, ...newcomers.map(absentCard)];
  if (!play || isFinished)
    return [{ kind: 'whole', cards, over: writtenOn(rules, theirs), reason }];

  const notStarting = cards.filter(({ playerId }) => !play.playerIds.includes(playerId));
  const absentIds = notStarting.map(({ playerId }) => playerId);
  const steps = play.steps.map((step, index): ScorerAction => {
    const before = livePadOf(rules, { ...play, steps: play.steps.slice(0, index) });
    // The server takes no turn's id twice.
    const again = step.kind === 'turn' ? { ...step, turnId: `${id}-${index}` } : step;
    return { kind: 'step', step: again, round: roundOf(before, step.playerId) };
  });
  return [
    { kind: 'start', play: { ...play, steps: [] }, absentIds, over: theirs, reason },
    ...steps,
  ];
}
