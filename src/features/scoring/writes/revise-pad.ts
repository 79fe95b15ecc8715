import { hasBoxes } from '../../../domain/rules/card';
import type { Step } from '../../../domain/rules/play/live-pad';
import type { Db } from '../../../platform/database/database';
import { authorOf } from '../../clubs/log/person';
import { inTournament, type Outcome } from '../../clubs/writes/change';
import { record } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { StoredCard } from '../cards/stored-card.entity';
import { figuresOf, isCounting } from '../pads/pad';
import { padAt } from '../pads/pad-answer';
import type { RevisedCard, RevisionKind } from '../pads/pad-revision.entity';
import { Pad } from '../pads/pad.entity';
import type { PadDto } from '../pads/pads.dto';
import type { Conditions } from './conditions';
import { insertRevision } from './pads.queries';
import type { TableSnapshot } from './table-snapshot';

/** A pad is reassigned in bulk, with its player's entries, and rescored in bulk too. */
type PadAct = Exclude<RevisionKind, 'reassigned' | 'rescored'>;

/** One write at one place, under its club's lock. */
export interface PadWrite {
  db: Db;
  access: ClubAccess;
  snapshot: TableSnapshot;
  conditions: Conditions;
}

export interface PadReceipt {
  pad: PadDto;
  isNew: boolean;
}

export interface Revision {
  kind: PadAct;
  /** The pad as it is to be, but for its revision number. */
  pad: Pad;
  reason?: string;
  step?: Step;
}

/** Every change to a pad ends here: as its next revision, and as a line in the club's log. */
export async function revisePad(write: PadWrite, revision: Revision): Promise<Outcome<PadReceipt>> {
  const { access, snapshot } = write;
  const { kind, reason } = revision;
  const { tournament } = snapshot;
  const pad = { ...revision.pad, revision: revision.pad.revision + 1 };
  if (access.role === 'table-link') pad.unconfirmed = tournament.confirmPads;
  await savePad(write, { ...revision, pad });

  const leavesResults = !isCounting(snapshot.pad) && !isCounting(pad);

  return {
    answer: { pad: padAt(access, snapshot, pad), isNew: pad.revision === 1 },
    change: {
      action: `pad.${kind}`,
      ...inTournament(tournament),
      game: pad.game,
      table: pad.table,
      details: { revision: pad.revision, reason },
      leavesResults,
    },
  };
}

/** For a pad that changes as part of another act, which has its own line in the log. */
export async function reviseAlong(
  write: Omit<PadWrite, 'conditions'>,
  revision: Revision,
): Promise<void> {
  const { db, access } = write;
  const { change } = await revisePad({ ...write, conditions: {} }, revision);
  await record(db, access.club.id, authorOf(access.caller), change!);
}

/** The answer to a retry: the pad as it stands. */
export function unchanged({ access, snapshot }: PadWrite, pad: Pad): Outcome<PadReceipt> {
  return { answer: { pad: padAt(access, snapshot, pad), isNew: false }, change: null };
}

/** Frees a pad's place and players until it is saved again, in the same transaction. */
export async function liftPad(db: Db, { id }: Pad): Promise<void> {
  await db.delete(StoredCard, { padId: id });
  await db.update(Pad, id, { state: 'void' });
}

/** Stores the pad, its new revision, and the cards that stand for it in the results. */
async function savePad(
  { db, access, snapshot, conditions }: PadWrite,
  { pad, kind, reason, step }: Revision,
): Promise<void> {
  const revised = figuresOf(snapshot.tournament.rules, pad).map(
    ({ breakdown: _, ...figures }, seat): RevisedCard => {
      return { ...pad.cards[seat]!, figures };
    },
  );
  // A turn in mid-game leaves the cards pending, and its revision needs only the step.
  const keepsCards = kind === 'played' && pad.state === 'playing';
  const hasNewCards = !keepsCards && pad.state !== 'void';
  if (pad.revision > 1 && !keepsCards) await db.delete(StoredCard, { padId: pad.id });

  const by = authorOf(access.caller);
  await insertRevision(db, {
    ...pad,
    kind,
    reason,
    step,
    byAccountId: by.accountId,
    byName: by.name,
    requestKey: conditions.key,
    padCards: JSON.stringify(pad.cards),
    revisedCards: JSON.stringify(keepsCards ? [] : revised),
    storedCards: JSON.stringify(hasNewCards ? revised.map((card) => toStoredCard(pad, card)) : []),
  });
}

function toStoredCard(pad: Pad, card: RevisedCard): Partial<StoredCard> {
  const { playerId, figures } = card;
  if (card.kind === 'absent' || card.kind === 'retired') return { playerId, status: card.kind };
  if (!isCounting(pad)) return { playerId, status: 'pending' };
  return { playerId, status: 'counted', ...figures, boxes: hasBoxes(card) ? card.boxes : null };
}
