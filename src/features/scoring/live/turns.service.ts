import { Injectable } from '@nestjs/common';
import { isEqual, omit } from 'es-toolkit';
import { wordFaults } from '../../../domain/rules/checks/fault-words';
import { faultsOf } from '../../../domain/rules/checks/verdict';
import { livePadOf, roundOf, type Step, type TurnStep } from '../../../domain/rules/play/live-pad';
import { checkTurn } from '../../../domain/rules/play/turn';
import type { Db } from '../../../platform/database/database';
import { Problem, refuseIfAny } from '../../../platform/http/problem';
import { refuseIfClosed } from '../../tournaments/tournament-store';
import type { Pad } from '../pads/pad.entity';
import { refuseIfStale } from '../writes/conditions';
import { allowCorrection, allowPlay, allowRewriting } from '../writes/pad-permissions';
import { PadWrites, type PadRequest } from '../writes/pad-writes';
import { revisePad, unchanged, type PadReceipt } from '../writes/revise-pad';
import { namesAt, type TableSnapshot } from '../writes/table-snapshot';
import { ForestalledTurn } from './forestalled-turn.entity';
import type { TurnDto } from './live.dto';
import { playedPadAt, strangerFaults, withSteps, type PlayedPad } from './with-play';

/** The turns of a live pad. Each may arrive twice, or late, and none may then be doubled. */
@Injectable()
export class TurnsService {
  constructor(private readonly writes: PadWrites) {}

  write(request: PadRequest, turnId: string, sent: TurnDto): Promise<PadReceipt> {
    const step = toStep(turnId, sent);
    const { reason, round } = sent;
    return this.writes.run(request, { playerIds: [step.playerId], turnId }, async (write) => {
      const { snapshot, conditions } = write;
      const before = playedPadAt(snapshot);
      const { steps } = before.play;
      const earlier = turnIn(steps, turnId);
      if (earlier && isEqual(omit(earlier, ['lapsed']), step)) return unchanged(write, before);
      if (earlier) allowCorrection(write, reason);
      else allowPlay(write);
      refuseIfStale(before, conditions);
      const { rules } = snapshot.tournament;
      const faults = faultsOf(checkTurn(rules, step));
      refuseIfAny([
        ...strangerFaults(snapshot, before, step),
        ...wordFaults(rules, faults, namesAt(snapshot)(step.playerId)),
      ]);

      if (!earlier) {
        refuseSpentId(snapshot);
        if (round !== undefined) refuseOtherRound(snapshot, before, step.playerId, round);
        const pad = withSteps(snapshot, before, [...steps, step], step);
        const played = await revisePad(write, { kind: 'played', pad, step });
        return { ...played, answer: { ...played.answer, isNew: true } };
      }

      if (conditions.ifMatch === undefined) {
        throw Problem.conflict('turn-differs', 'This turn was written otherwise.');
      }
      const pad = withSteps(snapshot, before, steps.with(steps.indexOf(earlier), step), step);
      // Nobody could play on in a closed tournament, so the whole table would stop counting.
      if (pad.state !== before.state) refuseIfClosed(snapshot.tournament);
      return revisePad(write, { kind: 'corrected', pad, step, reason });
    });
  }

  undo(request: PadRequest, turnId: string): Promise<PadReceipt> {
    return this.writes.run(request, {}, async (write) => {
      const { db, snapshot } = write;
      if (snapshot.pad && !snapshot.pad.play) return unchanged(write, snapshot.pad);
      const before = playedPadAt(snapshot);
      const { steps } = before.play;
      const step = turnIn(steps, turnId);
      if (!step) {
        if (before.state === 'playing') await forestall(db, before, turnId);
        return unchanged(write, before);
      }

      allowRewriting(write);
      refuseIfStale(before, write.conditions);
      if (step !== steps.findLast(({ kind }) => kind === 'turn')) {
        const detail = 'Only the last turn can be undone. Correct this one.';
        throw Problem.conflict('not-last-turn', detail);
      }
      const pad = withSteps(snapshot, before, steps.toSpliced(steps.indexOf(step), 1));
      return revisePad(write, { kind: 'undone', pad, step });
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

function turnIn(steps: Step[], turnId: string): TurnStep | undefined {
  return steps.filter((step) => step.kind === 'turn').find((step) => step.turnId === turnId);
}

/** Two phones that both wrote a round would otherwise make two rounds of it. */
function refuseOtherRound(
  snapshot: TableSnapshot,
  pad: PlayedPad,
  playerId: string,
  meant: number,
): void {
  const round = roundOf(livePadOf(snapshot.tournament.rules, pad.play), playerId);
  if (round === meant) return;
  const detail = `This turn is of round ${meant}, but the pad is in round ${round}.`;
  throw Problem.conflict('not-playable', detail);
}

/** An undo can overtake its own turn on a bad line. */
async function forestall(db: Db, pad: Pad, turnId: string): Promise<void> {
  await db.save(ForestalledTurn, { padId: pad.id, turnId });
}

/** An id that is known here but is not on the pad was undone, or left with a voided or moved pad. */
function refuseSpentId({ isTurnKnown }: TableSnapshot): void {
  if (!isTurnKnown) return;
  throw Problem.conflict('turn-undone', 'This turn was undone. Write it again as a new turn.');
}
