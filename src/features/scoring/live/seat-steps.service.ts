import { Injectable } from '@nestjs/common';
import { isEqual } from 'es-toolkit';
import type { SeatStep } from '../../../domain/rules/play/live-pad';
import { refuseIfAny } from '../../../platform/http/problem';
import { claimFaults, claimPlayers } from '../writes/check-players';
import { refuseIfStale } from '../writes/conditions';
import { refuseOvertaken } from '../writes/pad-history';
import { allowPlay, allowRewriting } from '../writes/pad-permissions';
import { PadWrites, type PadRequest } from '../writes/pad-writes';
import { revisePad, unchanged, type PadReceipt } from '../writes/revise-pad';
import { playedPadAt, strangerFaults, withSteps } from './with-play';

const REVISION_KINDS = { retire: 'retired', join: 'joined' } as const;

/** Players who leave a live pad in mid-game, or come to it late. */
@Injectable()
export class SeatStepsService {
  constructor(private readonly writes: PadWrites) {}

  take(request: PadRequest, step: SeatStep): Promise<PadReceipt> {
    const { playerId } = step;
    const kind = REVISION_KINDS[step.kind];
    return this.writes.run(request, { playerIds: [playerId] }, async (write) => {
      const { snapshot } = write;
      const before = playedPadAt(snapshot);
      const { steps } = before.play;
      if (steps.some((other) => isEqual(other, step))) return unchanged(write, before);
      allowPlay(write);
      refuseIfStale(before, write.conditions);
      if (step.kind === 'join') {
        const claims = [{ playerId, absent: false, path: ['playerId'] }];
        refuseIfAny(claimFaults(snapshot, claims));
        await claimPlayers(write, claims, before.id);
      } else {
        refuseIfAny(strangerFaults(snapshot, before, step));
      }
      await refuseOvertaken(write, { kind, step });
      return revisePad(write, {
        kind,
        pad: withSteps(snapshot, before, [...steps, step], step),
        step,
      });
    });
  }

  undo(request: PadRequest, step: SeatStep): Promise<PadReceipt> {
    return this.writes.run(request, {}, async (write) => {
      const before = playedPadAt(write.snapshot);
      const steps = before.play.steps.filter((other) => !isEqual(other, step));
      if (steps.length === before.play.steps.length) return unchanged(write, before);
      allowRewriting(write);
      refuseIfStale(before, write.conditions);
      const pad = withSteps(write.snapshot, before, steps);
      await refuseOvertaken(write, { kind: 'undone', step });
      return revisePad(write, { kind: 'undone', pad, step });
    });
  }
}
