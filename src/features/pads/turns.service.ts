import { Injectable } from '@nestjs/common';
import { isEqual } from 'es-toolkit';
import { livePadOf, type Step, type TurnStep } from '../../domain/rules/live-pad';
import { checkTurn } from '../../domain/rules/turn';
import { faultsOf } from '../../domain/rules/verdict';
import type { Db } from '../../platform/database/database';
import { Problem, refuseIfAny, type RequestFault } from '../../platform/http/problem';
import type { ClubAccess } from '../access/club-access';
import { ClubWrites } from '../clubs/club-writes';
import { refuseIfClosed } from '../tournaments/tournament-store';
import type { TurnDto } from './live.dto';
import type { Pad, Place } from './pad';
import { refuseOvertaken } from './pad-history';
import { allowCorrection, allowPlay, refuseIfStale } from './pad-permissions';
import type { PadReceipt } from './place.decorator';
import { revisePad, unchanged } from './revise-pad';
import { namesAt, viewPlace, type TableView } from './table-view';
import { playedPadAt, withPlay, type PlayedPad } from './with-play';

export type TurnPlace = Place & { turnId: string };

/** The steps of a live pad. Each may arrive twice, or late, and none may then be doubled. */
@Injectable()
export class TurnsService {
  constructor(private readonly writes: ClubWrites) {}

  write(access: ClubAccess, at: TurnPlace, sent: TurnDto, ifMatch?: string): Promise<PadReceipt> {
    const step = toStep(at.turnId, sent);
    const { reason } = sent;
    return this.writes.run(access, async (db) => {
      const view = await viewPlace(db, at, [step.playerId], at.turnId);
      const before = playedPadAt(view);
      const { steps } = before.play;
      const earlier = turnIn(steps, at.turnId);
      if (earlier && isEqual(earlier, step)) return unchanged(access, view, before);

      if (earlier) allowCorrection(access, view, reason);
      else allowPlay(access, view);
      if (ifMatch !== undefined) refuseIfStale(before, ifMatch);
      const figure = checkTurn(view.tournament.rules, step, namesAt(view)(step.playerId));
      refuseIfAny([...strangerFaults(view, before, step), ...faultsOf(figure)]);

      if (!earlier) {
        refuseSpentId(view);
        if (sent.round !== undefined) refuseOtherRound(view, before, sent.round);
        const pad = withSteps(view, before, [...steps, step], step);
        const played = await revisePad(db, access, view, { kind: 'played', pad, step });
        return { ...played, answer: { ...played.answer, isNew: true } };
      }
      if (ifMatch === undefined) {
        const detail =
          "This turn was written otherwise. To correct it, send the pad's ETag in If-Match.";
        throw Problem.conflict('turn-differs', detail);
      }
      const pad = withSteps(view, before, steps.with(steps.indexOf(earlier), step), step);
      // Nobody could play on in a closed tournament, so the whole table would stop counting.
      if (pad.state !== before.state) refuseIfClosed(view.tournament);
      return revisePad(db, access, view, { kind: 'corrected', pad, step, reason });
    });
  }

  undo(access: ClubAccess, at: TurnPlace): Promise<PadReceipt> {
    return this.writes.run(access, async (db) => {
      const view = await viewPlace(db, at);
      if (view.pad && !view.pad.play) return unchanged(access, view, view.pad);
      const before = playedPadAt(view);
      const { steps } = before.play;
      const step = turnIn(steps, at.turnId);
      if (!step) {
        if (before.state === 'playing') await forestall(db, before, at.turnId);
        return unchanged(access, view, before);
      }
      allowUndoing(access, view);
      if (step !== steps.findLast(({ kind }) => kind === 'turn')) {
        throw Problem.conflict(
          'not-last-turn',
          'Only the last turn can be undone. Correct this one.',
        );
      }
      const pad = withSteps(view, before, steps.toSpliced(steps.indexOf(step), 1));
      return revisePad(db, access, view, { kind: 'undone', pad, step });
    });
  }

  retire(
    access: ClubAccess,
    place: Place,
    playerId: string,
    ifMatch?: string,
  ): Promise<PadReceipt> {
    const step: Step = { kind: 'retire', playerId };
    return this.writes.run(access, async (db) => {
      const view = await viewPlace(db, place, [playerId]);
      const before = playedPadAt(view);
      const { steps } = before.play;
      if (steps.some((other) => isEqual(other, step))) return unchanged(access, view, before);
      allowPlay(access, view);
      refuseIfAny(strangerFaults(view, before, step));
      if (ifMatch === undefined)
        await refuseOvertaken(db, before, { kind: 'retired', column: 'step', like: step });
      else refuseIfStale(before, ifMatch);
      const pad = withSteps(view, before, [...steps, step], step);
      return revisePad(db, access, view, { kind: 'retired', pad, step });
    });
  }

  undoRetiring(access: ClubAccess, place: Place, playerId: string): Promise<PadReceipt> {
    const step: Step = { kind: 'retire', playerId };
    return this.writes.run(access, async (db) => {
      const view = await viewPlace(db, place);
      const before = playedPadAt(view);
      const steps = before.play.steps.filter((other) => !isEqual(other, step));
      if (steps.length === before.play.steps.length) return unchanged(access, view, before);
      allowUndoing(access, view);
      return revisePad(db, access, view, {
        kind: 'undone',
        pad: withSteps(view, before, steps),
        step,
      });
    });
  }
}

/** In one spelling, so that a retry is known however its defaults were written. */
function toStep(
  turnId: string,
  { playerId, row, jackpot, score, dice, throws }: TurnDto,
): TurnStep {
  return {
    kind: 'turn',
    turnId,
    playerId,
    row,
    ...(jackpot && { jackpot }),
    ...(score !== undefined && { score }),
    ...(dice && { dice }),
    ...(throws && {
      throws: throws.map(({ kept = [], thrown, cocked = false }) => ({ kept, thrown, cocked })),
    }),
  };
}

function turnIn(steps: Step[], turnId: string): Step | undefined {
  return steps.find((step) => step.kind === 'turn' && step.turnId === turnId);
}

function withSteps(view: TableView, pad: PlayedPad, steps: Step[], changed?: Step): Pad {
  return withPlay(view, pad, { ...pad.play, steps }, changed);
}

function strangerFaults(view: TableView, { play }: PlayedPad, { playerId }: Step): RequestFault[] {
  if (play.playerIds.includes(playerId)) return [];
  return [{ path: ['playerId'], detail: `${namesAt(view)(playerId)} is not playing on this pad.` }];
}

/** Two phones that both wrote a round would otherwise make two rounds of it. */
function refuseOtherRound({ tournament }: TableView, { play }: PlayedPad, meant: number): void {
  const { round } = livePadOf(tournament.rules, play);
  if (round === meant) return;
  throw Problem.conflict(
    'not-playable',
    `This turn is of round ${meant}, but the pad is in round ${round}.`,
  );
}

function allowUndoing(access: ClubAccess, view: TableView): void {
  if (view.pad?.state === 'finished') allowCorrection(access, view);
  else allowPlay(access, view);
}

/** An undo can overtake its own turn on a bad line. */
async function forestall(db: Db, pad: Pad, turnId: string): Promise<void> {
  await db.query('INSERT INTO forestalled_turns VALUES ($1, $2) ON CONFLICT DO NOTHING', [
    pad.id,
    turnId,
  ]);
}

/** An id that is known here but is not on the pad was undone, or left with a voided or moved pad. */
function refuseSpentId({ isTurnKnown }: TableView): void {
  if (!isTurnKnown) return;
  throw Problem.conflict('turn-undone', 'This turn was undone. A new turn needs a new id.');
}
