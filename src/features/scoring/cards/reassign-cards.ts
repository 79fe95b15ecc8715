import { pick } from 'es-toolkit';
import type { PlayerCard } from '../../../domain/rules/card';
import { withOtherPlayers } from '../../../domain/rules/play/live-pad';
import { insertMany, updateMany } from '../../../platform/database/bulk.queries';
import type { Db } from '../../../platform/database/database';
import type { Person } from '../../clubs/log/person';
import type { Reassignment } from '../../tournaments/bulk/reassign.queries';
import { PadRevision } from '../pads/pad-revision.entity';
import { Pad } from '../pads/pad.entity';
import { moveCards, selectPadsToReassign } from './reassign.queries';

/** Hands a player's cards to another, with a revision of each pad. Their entries must move next. */
export async function reassignCards(
  db: Db,
  move: Reassignment,
  by: Person,
  reason: string,
): Promise<void> {
  const ownerOf = (playerId: string): string => (playerId === move.fromId ? move.toId : playerId);
  const handedOver = <Card extends PlayerCard>(cards: Card[]): Card[] =>
    cards.map((card) => ({ ...card, playerId: ownerOf(card.playerId) }));

  const pads = (await selectPadsToReassign(db, move)).map((pad) => ({
    ...pad,
    revision: pad.revision + 1,
    cards: handedOver(pad.cards),
    play: pad.play && withOtherPlayers(pad.play, ownerOf),
  }));
  const revisions = pads.map((pad) => ({
    ...pick(pad, ['revision', 'tournamentId', 'game', 'table', 'scorer']),
    padId: pad.id,
    kind: 'reassigned' as const,
    byAccountId: by.accountId,
    byName: by.name,
    reason,
    cards: handedOver(pad.revisedCards),
  }));
  await updateMany(db, Pad, ['revision', 'cards', 'play'], pads);
  await insertMany(db, PadRevision, revisions);
  await moveCards(db, move);
}
