import { Injectable } from '@nestjs/common';
import { boxedCardsOf, sameCards } from '../../../domain/rules/card';
import { checkPad } from '../../../domain/rules/checks/check-pad';
import { wordPadFaults } from '../../../domain/rules/checks/fault-words';
import { faultsOf } from '../../../domain/rules/checks/verdict';
import { Problem, refuseIfAny } from '../../../platform/http/problem';
import { claimFaults, claimPlayers, missingCardFaults } from '../writes/check-players';
import { refuseIfStale, refuseUnseen } from '../writes/conditions';
import { refuseOvertaken, refuseRemovedCards } from '../writes/pad-history';
import { allowRewriting, padToAmend } from '../writes/pad-permissions';
import { PadWrites, type PadRequest } from '../writes/pad-writes';
import { revisePad, unchanged, type PadReceipt } from '../writes/revise-pad';
import { playerAt } from '../writes/table-snapshot';
import { blankPad, describePlace, isCounting, isUnplayed } from './pad';
import type { Pad } from './pad.entity';
import type { WrittenPadDto } from './pads.dto';

/** Whole pads: submitting, correcting, confirming and voiding them. */
@Injectable()
export class PadsService {
  constructor(private readonly writes: PadWrites) {}

  submit(request: PadRequest, sent: WrittenPadDto): Promise<PadReceipt> {
    const { place, conditions } = request;
    const { reason } = sent;
    const playerIds = sent.cards.map((card) => card.playerId);
    const claims = sent.cards.map(({ playerId, absent, retired }, seat) => {
      return { playerId, absent: Boolean(absent || retired), path: ['cards', seat, 'playerId'] };
    });

    return this.writes.run(request, { playerIds }, async (write) => {
      const { snapshot } = write;
      const names = playerIds.map((playerId) => playerAt(snapshot, playerId)?.name);
      const earlier = boxedCardsOf(playerIds, snapshot.pad?.cards);
      const checked = checkPad(snapshot.tournament.rules, sent.cards, earlier);
      const passed = checked.ok ? checked.value : [];
      const cards = passed.map((card, seat) => ({ ...card, playerId: playerIds[seat]! }));
      const before = snapshot.pad;
      if (before?.state === 'finished' && sameCards(before.cards, cards)) {
        return unchanged(write, before);
      }

      allowRewriting(write, reason);
      refuseIfStale(before, conditions);
      refuseIfAny([
        ...claimFaults(snapshot, claims),
        ...missingCardFaults(snapshot, claims),
        ...wordPadFaults(snapshot.tournament.rules, faultsOf(checked), names),
      ]);
      const isCorrection = before !== null && !isUnplayed(before);
      if (isCorrection && conditions.ifMatch === undefined) {
        throw Problem.conflict('pad-differs', `There is another pad at ${describePlace(place)}.`);
      }
      if (!isCorrection) refuseRemovedCards(write, cards, reason);

      const scorer = sent.scorer ?? before?.scorer ?? null;
      const whole = { state: 'finished', cards, scorer, play: null, unconfirmed: false } as const;
      const pad: Pad = { ...(before ?? blankPad(place)), ...whole };
      await claimPlayers(write, claims, pad.id);
      return revisePad(write, { kind: isCorrection ? 'corrected' : 'submitted', pad, reason });
    });
  }

  void(request: PadRequest, reason: string): Promise<void> {
    return this.writes.runRemoval(request, async (write) => {
      const pad = padToAmend(write, reason);
      await refuseOvertaken(write, { kind: 'voided', reason });
      return revisePad(write, { kind: 'voided', pad: { ...pad, state: 'void' }, reason });
    });
  }

  confirm(request: PadRequest, reason?: string): Promise<PadReceipt> {
    return this.writes.run(request, {}, async (write) => {
      const { snapshot } = write;
      if (snapshot.pad && isCounting(snapshot.pad)) return unchanged(write, snapshot.pad);
      const pad = padToAmend(write, reason);
      if (pad.state !== 'finished') throw Problem.conflict('playing', 'The game is not finished.');
      refuseUnseen(pad, write.conditions);
      return revisePad(write, { kind: 'confirmed', pad: { ...pad, unconfirmed: false }, reason });
    });
  }
}
