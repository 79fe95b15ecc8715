import { nameKey } from '../../../../players/name-keys';
import { withoutMarks } from '../../../../players/name-marks';
import type { Player } from '../../../../players/player.entity';
import type { NameChoiceDto } from '../../choices.dto';
import type { FileNames } from './named-row';
import { allOf, type RosterIndex } from './roster-index';

export type Choice =
  | { kind: 'player'; player: Player }
  | { kind: 'same'; as: string }
  | { kind: 'new' }
  | { kind: 'faulty'; question: string };

/** Each step is a call, for every row of the name. */
const LONGEST_CHAIN = 20;

/** By the key of its name. A choice for a name that the file lacks is left out. */
export function checkChoices(
  given: NameChoiceDto[],
  names: FileNames,
  roster: RosterIndex,
): Map<string, Choice> {
  function check({ name, playerId, sameAs }: NameChoiceDto): Choice {
    if (playerId && sameAs) return faulty(`"${name}" is chosen to be two people.`);
    if (playerId) {
      const player = roster.withId(playerId);
      if (player) return { kind: 'player', player };
      return faulty(`The player chosen for "${name}" is not on this club's roster.`);
    }
    if (!sameAs) return { kind: 'new' };
    const isKnown =
      names.find(sameAs) ??
      allOf(roster.holdersOf(sameAs))[0] ??
      nameKey(sameAs) === nameKey(withoutMarks(name));
    if (isKnown) return { kind: 'same', as: sameAs };
    return faulty(`"${name}" is to be "${sameAs}", who is in neither the file nor the roster.`);
  }

  const choices = new Map<string, Choice>();
  const meanings = new Map<string, string>();
  for (const choice of given.filter(({ name }) => names.find(name))) {
    const key = nameKey(choice.name);
    const meaning = choice.playerId ?? nameKey(choice.sameAs ?? '');
    const isContrary = meanings.has(key) && meanings.get(key) !== meaning;
    if (!meanings.has(key)) choices.set(key, check(choice));
    if (isContrary) choices.set(key, faulty(`"${choice.name}" is chosen to be two people.`));
    meanings.set(key, meaning);
  }
  for (const key of choices.keys()) {
    if (comesToAnEnd(key, choices)) continue;
    const { name } = names.find(key)!;
    choices.set(key, faulty(`The choices for "${name}" go round in a circle, to no player.`));
  }
  return choices;
}

function comesToAnEnd(key: string, choices: Map<string, Choice>): boolean {
  let choice = choices.get(key);
  for (let steps = 0; choice?.kind === 'same'; steps++) {
    if (steps === LONGEST_CHAIN) return false;
    choice = choices.get(nameKey(choice.as));
  }
  return true;
}

function faulty(question: string): Choice {
  return { kind: 'faulty', question };
}
