import { Injectable } from '@nestjs/common';
import { sameCards, type PlayerCard } from '../../domain/rules/card';
import { checkPad } from '../../domain/rules/check-pad';
import { faultsOf } from '../../domain/rules/verdict';
import { found, Problem, refuseIfAny } from '../../platform/http/problem';
import type { ClubAccess } from '../access/club-access';
import { ClubWrites } from '../clubs/club-writes';
import { claimFaults, missingCardFaults, refuseSecondCard, type Claim } from './check-sitters';
import { blankPad, describePlace, isCounting, type Pad, type Place } from './pad';
import { allowCorrection, allowPlay, refuseIfStale } from './pad-permissions';
import type { MovePadDto, WrittenPadDto } from './pads.dto';
import type { PadReceipt } from './place.decorator';
import { revisePad, unchanged } from './revise-pad';
import { sitterOf, viewPlace, type TableView } from './table-view';

/** Whole pads: submitting, correcting, confirming, voiding and moving them. */
@Injectable()
export class PadsService {
  constructor(private readonly writes: ClubWrites) {}

  submit(
    access: ClubAccess,
    place: Place,
    sent: WrittenPadDto,
    ifMatch?: string,
  ): Promise<PadReceipt> {
    const { reason } = sent;
    const playerIds = sent.cards.map((card) => card.playerId);
    const claims = sent.cards.map(({ playerId, absent, retired }, seat) => {
      return { playerId, absent: Boolean(absent || retired), path: ['cards', seat, 'playerId'] };
    });
    return this.writes.run(access, async (db) => {
      const view = await viewPlace(db, place, playerIds);
      const names = playerIds.map((playerId) => sitterOf(view, playerId)?.name);
      const checked = checkPad(view.tournament.rules, sent.cards, names);
      const passed = checked.ok ? checked.value : [];
      const cards = passed.map((card, seat) => ({ ...card, playerId: playerIds[seat]! }));

      const before = view.pad;
      if (before?.state === 'finished' && sameCards(before.cards, cards)) {
        return unchanged(access, view, before);
      }
      if (before?.state === 'finished') allowCorrection(access, view, reason);
      else allowPlay(access, view);
      if (ifMatch !== undefined) refuseIfStale(before, ifMatch);

      const scorer = sent.scorer ?? before?.scorer ?? null;
      const whole = { state: 'finished', cards, scorer, play: null, unconfirmed: false } as const;
      const pad: Pad = { ...(before ?? blankPad(place)), ...whole };
      refuseIfAny([
        ...claimFaults(view, claims),
        ...missingCardFaults(view, claims),
        ...faultsOf(checked),
      ]);
      if (before && ifMatch === undefined) throw padDiffers(place);
      if (!before) refuseLateRetry(view, cards, reason);
      refuseSecondCard(view, claims, pad.id);
      return revisePad(db, access, view, { kind: before ? 'corrected' : 'submitted', pad, reason });
    });
  }

  async void(access: ClubAccess, place: Place, reason: string, ifMatch?: string): Promise<void> {
    await this.writes.run(access, async (db) => {
      const view = await viewPlace(db, place);
      const pad = padToAmend(access, view, reason, ifMatch);
      return revisePad(db, access, view, {
        kind: 'voided',
        pad: { ...pad, state: 'void' },
        reason,
      });
    });
  }

  confirm(
    access: ClubAccess,
    place: Place,
    reason?: string,
    ifMatch?: string,
  ): Promise<PadReceipt> {
    return this.writes.run(access, async (db) => {
      const view = await viewPlace(db, place);
      if (view.pad && isCounting(view.pad)) return unchanged(access, view, view.pad);
      const pad = { ...padToAmend(access, view, reason, ifMatch), unconfirmed: false };
      if (pad.state !== 'finished') throw Problem.conflict('playing', 'The game is not finished.');
      if (ifMatch === undefined)
        throw Problem.conflict(
          'needs-etag',
          'Send the ETag of the pad that you checked in If-Match.',
        );
      return revisePad(db, access, view, { kind: 'confirmed', pad, reason });
    });
  }

  move(access: ClubAccess, from: Place, to: MovePadDto, ifMatch?: string): Promise<PadReceipt> {
    const { game, table, reason } = to;
    return this.writes.run(access, async (db) => {
      const origin = await viewPlace(db, from);
      const { tournament } = origin;
      const pad = padToAmend(access, origin, reason, ifMatch);
      if (game > tournament.games) {
        throw Problem.invalidField('game', `The tournament ends with game ${tournament.games}.`);
      }
      const playerIds = pad.cards.map((card) => card.playerId);
      const view = await viewPlace(db, { ...from, game, table }, playerIds);
      refuseUnlessItFits(view, pad);
      return revisePad(db, access, view, { kind: 'moved', pad: { ...pad, game, table }, reason });
    });
  }
}

function padDiffers(place: Place): Problem {
  const fact = `There is another pad at ${describePlace(place)}.`;
  return Problem.conflict('pad-differs', `${fact} To correct it, send its ETag in If-Match.`);
}

/** A phone that never heard its answer must not bring back a pad that was voided or moved. */
function refuseLateRetry(view: TableView, cards: PlayerCard[], reason?: string): void {
  const isRetry = view.departed.some(
    (gone) => sameCards(gone.cards, cards) && (!reason || reason === gone.reason),
  );
  if (!isRetry) return;
  const detail =
    'These cards were voided or moved from here. To enter them again, give a new reason.';
  throw Problem.conflict('pad-departed', detail);
}

function padToAmend(access: ClubAccess, view: TableView, reason?: string, ifMatch?: string): Pad {
  const pad = found(view.pad, 'pad');
  allowCorrection(access, view, reason);
  if (ifMatch !== undefined) refuseIfStale(pad, ifMatch);
  return pad;
}

function refuseUnlessItFits(view: TableView, pad: Pad): void {
  if (view.pad) {
    throw Problem.conflict(
      'place-taken',
      `There is a pad at ${describePlace(view.place)} already.`,
    );
  }
  const claims = pad.cards.map(({ playerId, kind }): Claim => {
    return { playerId, absent: kind === 'absent' || kind === 'retired', path: ['table'] };
  });
  const misfits = [...claimFaults(view, claims), ...missingCardFaults(view, claims)];
  const faults = misfits.map(({ detail }) => ({ path: ['table'], detail }));
  if (faults[0]) throw Problem.conflict('other-players', faults[0].detail, faults);
  refuseSecondCard(view, claims, pad.id);
}
