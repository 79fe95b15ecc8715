import type { RuleSet } from '../../../../src/domain/rules/rule-set';
import { figuresSoFar } from '../../../../src/domain/rules/scores/score-pad';
import type { NameOf } from '../../ui/words';
import { writtenOn, type Version } from '../queue/pad-version';
import type { Refusal } from '../queue/table-state';

/** The server words these for the one request. To a scorer they all mean that the pad is not as it was. */
const PAD_DIFFERS = [
  'stale',
  'not-found',
  'pad-departed',
  'pad-differs',
  'play-begun',
  'sent-whole',
  'not-playable',
];

export function explainRefusal({ code, detail }: Refusal, theirs: Version | null): string {
  if (!PAD_DIFFERS.includes(code)) return detail;
  return theirs
    ? 'Somebody else has changed its pad.'
    : 'Its pad was voided or moved, or the game was cut.';
}

/** Such as "Flo from 60 to 61", for each score that the phone's version would change. */
export function changedScores(
  rules: RuleSet,
  theirs: Version | null,
  own: Version | null,
  nameOf: NameOf,
): string[] {
  const scoresOn = (version: Version | null): Map<string, number | null> =>
    new Map(
      writtenOn(rules, version).map((card) => [
        card.playerId,
        card.kind === 'total' ? card.total : figuresSoFar(card).score,
      ]),
    );
  const [from, to] = [scoresOn(theirs), scoresOn(own)];
  return [...new Set([...from.keys(), ...to.keys()])]
    .filter((playerId) => from.get(playerId) !== to.get(playerId))
    .map(
      (playerId) =>
        `${nameOf(playerId)} from ${from.get(playerId) ?? 'no card'} to ${to.get(playerId) ?? 'no card'}`,
    );
}
