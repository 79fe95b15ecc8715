import {
  cardOf,
  nextPlayer,
  replay,
  seatOf,
  type Play,
  type Step,
} from '../../domain/rules/live-pad';
import { found, Problem } from '../../platform/http/problem';
import type { Pad } from './pad';
import { namesAt, type TableView } from './table-view';

export type PlayedPad = Pad & { play: Play };

export function playedPadAt(view: TableView): PlayedPad {
  const pad = found(view.pad, 'pad');
  if (pad.play) return { ...pad, play: pad.play };
  throw Problem.conflict('sent-whole', 'This pad was sent whole, so it has no turns.');
}

/** The pad that follows from a play. Where a step other than `changed` breaks, that is said. */
export function withPlay(view: TableView, pad: Pad, play: Play, changed?: Step): Pad {
  const { rules } = view.tournament;
  const replayed = replay(rules, play, namesAt(view));
  if (!replayed.ok) {
    if (replayed.step === changed) throw Problem.conflict('not-playable', replayed.detail);
    throw Problem.conflict('breaks-later-turn', `A later turn would break: ${replayed.detail}`);
  }
  const playing = play.playerIds.map((playerId) => cardOf(seatOf(replayed.pad, playerId)!));
  const absent = pad.cards.filter((card) => card.kind === 'absent');
  const state = nextPlayer(rules, replayed.pad) ? 'playing' : 'finished';
  return { ...pad, play, state, cards: [...playing, ...absent] };
}
