import { Injectable } from '@nestjs/common';
import { absentCard } from '../../../domain/rules/card';
import { withOtherPlayers } from '../../../domain/rules/play/live-pad';
import { Problem, refuseIfAny } from '../../../platform/http/problem';
import {
  claimFaults,
  claimPlayers,
  leftOut,
  missingCardFaults,
  type Claim,
} from '../writes/check-players';
import { refuseOvertaken } from '../writes/pad-history';
import { padToAmend } from '../writes/pad-permissions';
import { PadWrites, type PadRequest } from '../writes/pad-writes';
import {
  liftPad,
  reviseAlong,
  revisePad,
  type PadReceipt,
  type PadWrite,
  type Revision,
} from '../writes/revise-pad';
import { loadTableSnapshot } from '../writes/table-snapshot';
import { voidUnplayedPads } from '../writes/unplayed-pads';
import { describePlace, isUnplayed, type Place } from './pad';
import type { Pad } from './pad.entity';
import type { MovePadDto } from './pads.dto';

/** A pad on its way to a place, and whose its cards are there. */
interface Move {
  pad: Pad;
  to: Place;
  playerIds?: string[];
  /** The request's field that names the players. */
  field: 'playerIds' | 'otherPlayerIds';
  reason: string;
}

/** Mends a pad that was entered at the wrong place, or against the wrong names. */
@Injectable()
export class MovingService {
  constructor(private readonly writes: PadWrites) {}

  move(request: PadRequest, sent: MovePadDto): Promise<PadReceipt> {
    const { game, table, reason, playerIds, otherPlayerIds } = sent;
    const from = request.place;
    const to = { ...from, game, table };
    return this.writes.run(request, {}, async (write) => {
      const { games } = write.snapshot.tournament;
      const pad = padToAmend(write, reason);
      if (game > games)
        throw Problem.invalidField('game', `The tournament ends with game ${games}.`);
      await refuseOvertaken(write, { kind: 'moved', reason }, to);

      const other = await padInTheWay(write, pad, to, sent);
      await liftPad(write.db, pad);
      if (other) {
        await liftPad(write.db, other);
        const field = 'otherPlayerIds';
        const back = { pad: other, to: from, playerIds: otherPlayerIds, field, reason } as const;
        await reviseAlong(...(await land(write, back)));
      }
      return revisePad(...(await land(write, { pad, to, playerIds, field: 'playerIds', reason })));
    });
  }
}

/** Null where the place is free, or is the pad's own. Another pad there must be asked to swap. */
async function padInTheWay(
  { db, access }: PadWrite,
  pad: Pad,
  to: Place,
  { playerIds, otherPlayerIds }: MovePadDto,
): Promise<Pad | null> {
  const { pad: there } = await loadTableSnapshot(db, to);
  if (!there || (there.id === pad.id && playerIds)) return null;
  if (there.id !== pad.id && isUnplayed(there)) {
    const its = { tournamentId: to.tournamentId, games: [to.game], tables: [to.table] };
    await voidUnplayedPads(db, access, its, 'Another pad was moved here.');
    return null;
  }
  if (there.id !== pad.id && otherPlayerIds) return there;
  throw Problem.conflict('place-taken', `There is a pad at ${describePlace(to)} already.`);
}

/** Checks the pad against its new place, and gives the revision that puts it there. */
async function land(origin: PadWrite, move: Move): Promise<[PadWrite, Revision]> {
  const { to, playerIds, field, reason } = move;
  const pad = { ...(playerIds ? withOwners(move, playerIds) : move.pad), ...to };
  const claims = pad.cards.map(({ playerId, kind }, seat): Claim => {
    const path = playerIds ? [field, seat] : ['table'];
    return { playerId, absent: kind === 'absent' || kind === 'retired', path };
  });
  const asked = { playerIds: claims.map(({ playerId }) => playerId) };
  const snapshot = { ...(await loadTableSnapshot(origin.db, to, asked)), pad: move.pad };
  const write = { ...origin, snapshot };

  if (playerIds) {
    refuseIfAny(claimFaults(snapshot, claims));
    const absent = leftOut(snapshot, claims).map(({ playerId }) => absentCard(playerId));
    pad.cards = [...pad.cards, ...absent];
  } else if (
    [...claimFaults(snapshot, claims), ...missingCardFaults(snapshot, claims)].length > 0
  ) {
    const detail = `Other players sit at ${describePlace(to)}. Say whose each card is.`;
    throw Problem.conflict('other-players', detail, [{ path: ['table'], detail }]);
  }
  await claimPlayers(write, claims, pad.id);
  return [write, { kind: 'moved', pad, reason }];
}

/** Absent players' cards hold nothing, so they need no new owner. */
function withOwners({ pad, field }: Move, playerIds: string[]): Pad {
  const played = pad.cards.filter(({ kind }) => kind !== 'absent');
  const cards = playerIds.length === pad.cards.length ? pad.cards : played;
  if (playerIds.length !== cards.length) {
    throw Problem.invalidField(field, `Name a player for each of the ${cards.length} cards.`);
  }
  const owners = new Map(cards.map(({ playerId }, seat) => [playerId, playerIds[seat]!]));
  const ownerOf = (playerId: string): string => owners.get(playerId)!;
  return {
    ...pad,
    cards: cards.map((card) => ({ ...card, playerId: ownerOf(card.playerId) })),
    play: pad.play && withOtherPlayers(pad.play, ownerOf),
  };
}
