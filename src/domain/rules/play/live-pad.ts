import { mapKeys, maxBy } from 'es-toolkit';
import { scoreOf, type Boxes, type Jackpots, type PlayerCard } from '../card';
import type { Reason } from '../checks/reasons';
import { verdict } from '../checks/verdict';
import { byRow, ROWS, type Row } from '../rows';
import { MOST_AT_A_TABLE, type RuleSet } from '../rule-set';
import { checkTurn, type Turn } from './turn';

export interface TurnStep extends Turn {
  kind: 'turn';
  turnId: string;
  /** A jackpot throw that was written under other rules, and that these would not take. */
  lapsed?: boolean;
}

/** A player leaves in mid-game, or comes late. */
export interface SeatStep {
  kind: 'retire' | 'join';
  playerId: string;
}
export type Step = TurnStep | SeatStep;

/** All that is recorded of a game played turn by turn. The rest follows from it. */
export interface Play {
  /** Those who started, in order of play. */
  playerIds: string[];
  guesses: Partial<Record<string, number>>;
  steps: Step[];
}

export interface Seat {
  playerId: string;
  guess: number | null;
  boxes: Boxes;
  /** A scratched jackpot box holds 0 here, since it can be used only once. */
  jackpots: Jackpots;
  retired: boolean;
  /** What they wrote in this round; null until their turn. */
  figure: number | null;
  /** The turns that a latecomer has yet to make up, before that of this round. */
  behind: number;
}

export interface LastRow {
  playerId: string;
  score: number;
  rowLeft: Row;
}

export interface LivePad {
  round: number;
  /** From the round's starter on, in the order that the dice pass. */
  seats: Seat[];
  /** How things stood at Half Time, once it has come. */
  halfTime: LastRow[] | null;
}

export type Replay = { ok: true; pad: LivePad } | { ok: false; step: Step; reason: Reason };

/** Works out the pad from its steps, or finds the first step that the game did not allow. */
export function replay(rules: RuleSet, play: Play): Replay {
  const pad: LivePad = {
    round: 1,
    seats: play.playerIds.map((id) => newSeat(id, play.guesses[id])),
    halfTime: null,
  };
  for (const step of play.steps) {
    const reason = take(rules, pad, step);
    if (reason) return { ok: false, step, reason };
    const isRoundOver = !pad.seats.some((seat) => isDue(rules, seat));
    if (isRoundOver && pad.seats.some((seat) => isPlaying(rules, seat))) nextRound(rules, pad);
  }
  return { ok: true, pad };
}

/** For a play whose steps have each been allowed already. */
export function livePadOf(rules: RuleSet, play: Play): LivePad {
  const replayed = replay(rules, play);
  if (!replayed.ok) throw new RangeError(`A recorded step is not legal: ${replayed.reason.code}`);
  return replayed.pad;
}

/** Null once the game is finished. */
export function nextPlayer(rules: RuleSet, pad: LivePad): string | null {
  const due = pad.seats.filter((seat) => isDue(rules, seat));
  return (due.find(({ behind }) => behind > 0) ?? due[0])?.playerId ?? null;
}

/** The round that a player's next turn belongs to. */
export function roundOf(pad: LivePad, playerId: string): number {
  return pad.round - (seatOf(pad, playerId)?.behind ?? 0);
}

/** Those who started, and then those who came late. */
export function playersOf({ playerIds, steps }: Play): string[] {
  const joined = steps.filter(({ kind }) => kind === 'join');
  return [...playerIds, ...joined.map(({ playerId }) => playerId)];
}

/** The same game, played by others. */
export function withOtherPlayers(play: Play, otherOf: (playerId: string) => string): Play {
  return {
    playerIds: play.playerIds.map(otherOf),
    guesses: mapKeys(play.guesses, (_, playerId) => otherOf(playerId)),
    steps: play.steps.map((step) => ({ ...step, playerId: otherOf(step.playerId) })),
  };
}

export function openRows(rules: RuleSet, seat: Seat): Row[] {
  return seat.retired ? [] : ROWS.filter((row) => seat.boxes[row].length < rules.boxesPerRow);
}

/** A jackpot box closes once it is used, or with its row. */
export function openJackpots(rules: RuleSet, seat: Seat): Row[] {
  const open = openRows(rules, seat);
  return rules.jackpots
    .map(({ row }) => row)
    .filter((row) => open.includes(row) && seat.jackpots[row] === undefined);
}

export function seatOf(pad: LivePad, playerId: string): Seat | undefined {
  return pad.seats.find((seat) => seat.playerId === playerId);
}

/** The seat's card, just as it would be written on a whole pad. */
export function cardOf({ playerId, boxes, jackpots, guess, retired }: Seat): PlayerCard {
  const played = Object.entries(jackpots).filter(([, figure]) => figure > 0);
  const kind = retired ? 'retired' : 'boxes';
  return { playerId, kind, boxes, jackpots: Object.fromEntries(played), guess };
}

function newSeat(playerId: string, guess: number | null = null): Seat {
  return {
    playerId,
    guess,
    boxes: byRow(() => []),
    jackpots: {},
    retired: false,
    figure: null,
    behind: 0,
  };
}

function isPlaying(rules: RuleSet, seat: Seat): boolean {
  return openRows(rules, seat).length > 0;
}

function isDue(rules: RuleSet, seat: Seat): boolean {
  return seat.figure === null && isPlaying(rules, seat);
}

/** Writes the step on the pad, or says why it cannot be. */
function take(rules: RuleSet, pad: LivePad, step: Step): Reason | null {
  if (step.kind === 'join') return join(rules, pad, step.playerId);
  const seat = seatOf(pad, step.playerId);
  if (!seat) return { code: 'not-playing' };
  if (seat.retired) return { code: 'retired' };
  if (!isPlaying(rules, seat)) return { code: 'card-full' };
  if (step.kind !== 'turn') {
    seat.retired = true;
    return null;
  }

  const { row, jackpot = false } = step;
  const figure = step.lapsed ? verdict(step.score ?? 0, []) : checkTurn(rules, step);
  if (!figure.ok) return figure.faults[0]!;
  if (seat.figure !== null) return { code: 'second-turn', round: pad.round };
  const isUsed = jackpot && seat.jackpots[row] !== undefined;
  if (isUsed || !openRows(rules, seat).includes(row)) {
    return { code: 'no-open-box', row, jackpot };
  }
  if (jackpot) seat.jackpots[row] = figure.value;
  else seat.boxes[row].push(figure.value);
  if (seat.behind > 0) seat.behind--;
  else seat.figure = figure.value;
  return null;
}

/** A latecomer sits last, and has no guess: they have seen some of the game. */
function join(rules: RuleSet, pad: LivePad, playerId: string): Reason | null {
  if (seatOf(pad, playerId)) return { code: 'playing-already' };
  if (!nextPlayer(rules, pad)) return { code: 'game-over' };
  if (pad.seats.length >= MOST_AT_A_TABLE) return { code: 'table-full' };
  pad.seats.push({ ...newSeat(playerId), behind: pad.round - 1 });
  // Its chances were worked out without them.
  pad.halfTime = null;
  return null;
}

function nextRound(rules: RuleSet, pad: LivePad): void {
  if (rules.starter === 'best') {
    // Of equal figures maxBy takes the first, which is the one nearer the round's starter.
    const best = maxBy(pad.seats, (seat) => seat.figure ?? -1)!;
    pad.seats = startingWith(pad.seats, best);
  }
  if (rules.boxesPerRow === 1 && pad.round === ROWS.length - 1) {
    const playing = pad.seats.filter((seat) => !seat.retired);
    pad.halfTime = playing.map((seat) => ({
      playerId: seat.playerId,
      score: scoreOf(seat.boxes),
      rowLeft: openRows(rules, seat)[0]!,
    }));
  }
  for (const seat of pad.seats) seat.figure = null;
  pad.round++;
}

/** The same way round the table, from another seat. */
export function startingWith<Item>(circle: readonly Item[], first: Item): Item[] {
  const index = circle.indexOf(first);
  return [...circle.slice(index), ...circle.slice(0, index)];
}
