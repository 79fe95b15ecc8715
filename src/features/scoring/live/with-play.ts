import { absentCard } from '../../../domain/rules/card';
import { sentenceFor, wordFaults } from '../../../domain/rules/checks/fault-words';
import { at } from '../../../domain/rules/checks/verdict';
import {
  cardOf,
  nextPlayer,
  playersOf,
  replay,
  seatOf,
  type Play,
  type Step,
} from '../../../domain/rules/play/live-pad';
import { found, Problem, type RequestFault } from '../../../platform/http/problem';
import type { Pad } from '../pads/pad.entity';
import { namesAt, playerAt, type TableSnapshot } from '../writes/table-snapshot';

export type PlayedPad = Pad & { play: Play };

export function playedPadAt(snapshot: TableSnapshot): PlayedPad {
  const pad = found(snapshot.pad, 'pad');
  if (pad.play) return { ...pad, play: pad.play };
  throw Problem.conflict('sent-whole', 'This pad was sent whole, so it has no turns.');
}

/** The pad that follows from a play. Where a step other than `changed` breaks, that is said. */
export function withPlay(snapshot: TableSnapshot, pad: Pad, play: Play, changed?: Step): Pad {
  const { rules } = snapshot.tournament;
  const replayed = replay(rules, play);
  if (!replayed.ok) {
    const { step, reason } = replayed;
    const detail = sentenceFor(rules, reason, namesAt(snapshot)(step.playerId));
    const faults = [{ path: [], code: reason.code, detail }];
    if (step === changed) throw Problem.conflict('not-playable', detail, faults);
    throw Problem.conflict('breaks-later-turn', `A later turn would break: ${detail}`, faults);
  }
  const playerIds = playersOf(play);
  const playing = playerIds.map((playerId) => cardOf(seatOf(replayed.pad, playerId)!));
  // One whose joining is taken back is absent again, if they have a seat here.
  const absent = pad.cards
    .filter(({ playerId }) => !playerIds.includes(playerId))
    .filter(({ playerId, kind }) => kind === 'absent' || playerAt(snapshot, playerId)?.seatedAt)
    .map(({ playerId }) => absentCard(playerId));
  const state = nextPlayer(rules, replayed.pad) ? 'playing' : 'finished';
  return { ...pad, play, state, cards: [...playing, ...absent] };
}

export function withSteps(
  snapshot: TableSnapshot,
  pad: PlayedPad,
  steps: Step[],
  changed?: Step,
): Pad {
  return withPlay(snapshot, pad, { ...pad.play, steps }, changed);
}

export function strangerFaults(
  snapshot: TableSnapshot,
  pad: PlayedPad,
  { playerId }: Step,
): RequestFault[] {
  if (playersOf(pad.play).includes(playerId)) return [];
  const faults = at(['playerId'], { code: 'not-playing' });
  return wordFaults(snapshot.tournament.rules, faults, namesAt(snapshot)(playerId));
}
