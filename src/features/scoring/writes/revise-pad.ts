import type { Step } from '../../../domain/rules/play/live-pad';
import type { Db } from '../../../platform/database/database';
import { authorOf } from '../../clubs/log/person';
import { inTournament, type Outcome } from '../../clubs/writes/change';
import { record } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { isCounting } from '../pads/pad';
import { padAt } from '../pads/pad-answer';
import type { RevisionKind } from '../pads/pad-revision.entity';
import type { Pad } from '../pads/pad.entity';
import type { PadDto } from '../pads/pads.dto';
import type { Conditions } from './conditions';
import { savePad } from './pad-store';
import type { TableSnapshot } from './table-snapshot';

/** A pad is reassigned in bulk, with its player's entries. */
type PadAct = Exclude<RevisionKind, 'reassigned'>;

/** One write at one place, under its club's lock. */
export interface PadWrite {
  db: Db;
  access: ClubAccess;
  view: TableSnapshot;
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
export async function revisePad(
  { db, access, view, conditions }: PadWrite,
  { kind, reason, step, ...revision }: Revision,
): Promise<Outcome<PadReceipt>> {
  const { tournament } = view;
  const pad = { ...revision.pad, revision: revision.pad.revision + 1 };
  if (access.role === 'table-link') pad.unconfirmed = tournament.confirmPads;
  const note = { kind, reason, step, by: authorOf(access.caller), requestKey: conditions.key };
  await savePad(db, tournament.rules, pad, note);

  const leavesResults = !isCounting(view.pad) && !isCounting(pad);

  return {
    answer: { pad: padAt(access, view, pad), isNew: pad.revision === 1 },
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
export function unchanged({ access, view }: PadWrite, pad: Pad): Outcome<PadReceipt> {
  return { answer: { pad: padAt(access, view, pad), isNew: false }, change: null };
}
