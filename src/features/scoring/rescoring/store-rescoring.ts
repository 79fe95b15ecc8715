import { pick } from 'es-toolkit';
import { insertMany, updateMany } from '../../../platform/database/bulk.queries';
import type { Db } from '../../../platform/database/database';
import type { Person } from '../../clubs/log/person';
import { StoredCard } from '../cards/stored-card.entity';
import { isCounting } from '../pads/pad';
import { PadRevision } from '../pads/pad-revision.entity';
import { Pad } from '../pads/pad.entity';
import type { RescoredPad } from './plan-rescoring';

/** Each pad gets a revision, and so a new ETag. Their tournaments' rules must change with them. */
export async function storeRescoredPads(
  db: Db,
  rescored: RescoredPad[],
  by: Person,
  reason: string | null,
): Promise<void> {
  const rewritten = rescored.filter(({ isRewritten }) => isRewritten).map(({ pad }) => pad);
  const revisions = rescored.map(({ pad, figures }) => ({
    ...pick(pad, ['revision', 'tournamentId', 'game', 'table', 'scorer']),
    padId: pad.id,
    kind: 'rescored' as const,
    byAccountId: by.accountId,
    byName: by.name,
    reason,
    cards: figures.map(({ breakdown: _, ...own }, seat) => ({ ...pad.cards[seat]!, figures: own })),
  }));
  await updateMany(
    db,
    Pad,
    ['revision'],
    rescored.map(({ pad }) => pad),
  );
  await updateMany(db, Pad, ['cards', 'play'], rewritten);
  await insertMany(db, PadRevision, revisions);
  await updateMany(db, StoredCard, ['score', 'points', 'boxes'], rescored.flatMap(countedCardsOf));
}

function countedCardsOf({ pad, figures }: RescoredPad): Partial<StoredCard>[] {
  if (!isCounting(pad)) return [];
  const { tournamentId, game } = pad;
  return pad.cards.flatMap((card, seat) => {
    if (card.kind !== 'boxes') return [];
    const { score, points } = figures[seat]!;
    return { tournamentId, game, playerId: card.playerId, score, points, boxes: card.boxes };
  });
}
