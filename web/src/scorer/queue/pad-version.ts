import { sameCards, type PlayerCard } from '../../../../src/domain/rules/card';
import {
  cardOf,
  livePadOf,
  nextPlayer,
  playersOf,
  replay,
  seatOf,
  type LivePad,
  type Play,
} from '../../../../src/domain/rules/play/live-pad';
import type { RuleSet } from '../../../../src/domain/rules/rule-set';
import type { PadDto } from '../../api/schema';
import { toCard } from '../../pads/cards';

/** One game's pad, on the phone or on the server: kept turn by turn, or whole. */
export interface Version {
  play: Play | null;
  /** With a play, only the absent players' cards. */
  cards: PlayerCard[];
}

export function versionOfPad(pad: PadDto | undefined): Version | null {
  if (!pad) return null;
  const cards = pad.cards.filter(({ absent }) => absent || !pad.play).map(toCard);
  return { play: pad.play as Play | null, cards };
}

export interface Shown {
  cards: PlayerCard[];
  play: Play | null;
  live: LivePad | null;
  isFinished: boolean;
}

export function show(rules: RuleSet, version: Version): Shown {
  if (!version.play) return { cards: version.cards, play: null, live: null, isFinished: true };
  const play = legalPart(rules, version.play);
  const live = livePadOf(rules, play);
  const playerIds = playersOf(play);
  const playing = playerIds.map((playerId) => cardOf(seatOf(live, playerId)!));
  const absent = version.cards.filter(({ playerId }) => !playerIds.includes(playerId));
  return { cards: [...playing, ...absent], play, live, isFinished: !nextPlayer(rules, live) };
}

/** The rules can change under a phone that is offline, while the server has no turn of its game. */
function legalPart(rules: RuleSet, play: Play): Play {
  const replayed = replay(rules, play);
  if (replayed.ok) return play;
  return { ...play, steps: play.steps.slice(0, play.steps.indexOf(replayed.step)) };
}

/** Whether it has steps that the rules, as they are now, do not allow. */
export function isCutShort(rules: RuleSet, version: Version | null): boolean {
  return Boolean(version?.play && !replay(rules, version.play).ok);
}

function countTurns(version: Version | null): number {
  return version?.play?.steps.filter(({ kind }) => kind === 'turn').length ?? 0;
}

/** Whether it is more than a line-up. */
export function hasFigures(version: Version | null): version is Version {
  return version !== null && (!version.play || countTurns(version) > 0);
}

/** The cards that hold figures: none, where there is no pad or only a line-up. */
export function writtenOn(rules: RuleSet, version: Version | null): PlayerCard[] {
  if (!hasFigures(version)) return [];
  return show(rules, version).cards.filter(({ kind }) => kind !== 'absent');
}

export function sameFigures(rules: RuleSet, one: Version | null, other: Version | null): boolean {
  return sameCards(writtenOn(rules, one), writtenOn(rules, other));
}
