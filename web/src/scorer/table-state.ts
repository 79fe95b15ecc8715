import type { PlayerCard } from '../../../src/domain/rules/card';
import {
  cardOf,
  nextPlayer,
  replay,
  seatOf,
  type LivePad,
  type Play,
  type Step,
  type TurnStep,
} from '../../../src/domain/rules/live-pad';
import { ROW_NAMES } from '../../../src/domain/rules/rows';
import type { RuleSet } from '../../../src/domain/rules/rule-set';
import type { PadDto, TableNightDto, TournamentDto } from '../api/schema';
import { toCard } from '../pads/cards';
import type { NameOf } from '../ui/words';

/** Something that the scorer did, to be sent. */
export type Deed =
  | { kind: 'start'; play: Play; absentIds: string[] }
  | { kind: 'step'; step: Step; round: number }
  | { kind: 'correct'; step: TurnStep }
  | { kind: 'undo'; step: Step }
  | WholePad;

interface WholePad {
  kind: 'whole';
  cards: PlayerCard[];
  /** The scorer has compared it with the server's, and chosen it. */
  overrules?: boolean;
  /** The pad changed while this was being typed, so it must not replace that unseen. */
  isBlind?: boolean;
}

export interface Unsent {
  id: string;
  game: number;
  deed: Deed;
  /** That of the pad which the deed was done on: as last read, or as the deed before left it. */
  etag?: string;
}

/** One game's pad: kept turn by turn, or whole. */
export interface Version {
  play: Play | null;
  /** With a play, only the absent players' cards. */
  cards: PlayerCard[];
}

/** All that the phone keeps about its table, and can go on scoring from with no network. */
export interface TableState {
  known: { tournament: TournamentDto; night: TableNightDto; pads: PadDto[] } | null;
  unsent: Unsent[];
  /** By game: the phone's own version, for as long as anything of that game is unsent. */
  own: Partial<Record<number, Version>>;
  /** By game: why the server refused its first unsent deed. */
  conflicts: Partial<Record<number, { code: string; detail: string }>>;
}

export const NOTHING_KNOWN: TableState = { known: null, unsent: [], own: {}, conflicts: {} };

export function serverPad({ known }: TableState, game: number): PadDto | undefined {
  return known?.pads.find((pad) => pad.game === game);
}

export function serverVersion(state: TableState, game: number): Version | null {
  const pad = serverPad(state, game);
  if (!pad) return null;
  const cards = pad.cards.filter(({ absent }) => absent || !pad.play).map(toCard);
  return { play: pad.play as Play | null, cards };
}

export function versionOf(state: TableState, game: number): Version | null {
  return state.own[game] ?? serverVersion(state, game);
}

export function afterDeed(version: Version | null, deed: Deed): Version {
  if (deed.kind === 'whole') return { play: null, cards: deed.cards };
  if (deed.kind === 'start') {
    return {
      play: deed.play,
      cards: deed.absentIds.map((playerId) => ({ playerId, kind: 'absent' })),
    };
  }
  const { play, cards } = version as Version & { play: Play };
  return { play: { ...play, steps: stepsAfter(play.steps, deed) }, cards };
}

function stepsAfter(steps: Step[], deed: Extract<Deed, { step: Step }>): Step[] {
  if (deed.kind === 'step') return [...steps, deed.step];
  if (deed.kind === 'undo') return steps.slice(0, -1);
  return steps.map((step) =>
    step.kind === 'turn' && step.turnId === deed.step.turnId ? deed.step : step,
  );
}

export function describeStep(step: Step, nameOf: NameOf): string {
  if (step.kind === 'retire') return `${nameOf(step.playerId)} retires`;
  const box = `${ROW_NAMES[step.row]}${step.jackpot ? ' jackpot' : ''}`;
  return `${nameOf(step.playerId)}, ${box} ${step.score ?? ''}`;
}

export interface Shown {
  cards: PlayerCard[];
  live: LivePad | null;
  isFinished: boolean;
}

export function show(rules: RuleSet, { play, cards }: Version): Shown {
  const replayed = play && replay(rules, play);
  if (!play || !replayed?.ok) return { cards, live: null, isFinished: true };
  const live = replayed.pad;
  const playing = play.playerIds.map((playerId) => cardOf(seatOf(live, playerId)!));
  return { cards: [...playing, ...cards], live, isFinished: nextPlayer(rules, live) === null };
}

/** crypto.randomUUID is missing over plain HTTP. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('-');
}
