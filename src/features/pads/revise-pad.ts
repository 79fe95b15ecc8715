import type { Step } from '../../domain/rules/live-pad';
import type { Db } from '../../platform/database/database';
import { nameOf } from '../access/caller';
import type { ClubAccess } from '../access/club-access';
import type { Outcome } from '../clubs/change';
import { lapseThrowOffs } from '../tournaments/ties';
import { describePlace, isCounting, type Pad, type RevisionKind } from './pad';
import { padAt } from './pad-answer';
import { savePad } from './pad-store';
import type { PadReceipt } from './place.decorator';
import type { TableView } from './table-view';

/** A pad is reassigned in bulk, with its player's entries. */
type Deed = Exclude<RevisionKind, 'reassigned'>;

const DEEDS: Record<Deed, string> = {
  submitted: 'Submitted the pad of',
  corrected: 'Corrected the pad of',
  voided: 'Voided the pad of',
  moved: 'Moved a pad to',
  confirmed: 'Confirmed the pad of',
  started: 'Started the pad of',
  played: 'Wrote a turn at',
  undone: 'Undid a step at',
  retired: 'Retired a player at',
};

export interface Revision {
  kind: Deed;
  /** The pad as it is to be, but for its revision number. */
  pad: Pad;
  reason?: string;
  step?: Step;
}

/** Every change to a pad ends here: as its next revision, and as a line in the club's log. */
export async function revisePad(
  db: Db,
  access: ClubAccess,
  view: TableView,
  { kind, reason, step, ...revision }: Revision,
): Promise<Outcome<PadReceipt>> {
  const { tournament } = view;
  const pad = { ...revision.pad, revision: revision.pad.revision + 1 };
  if (access.role === 'table-link') pad.unconfirmed = tournament.confirmPads;
  await savePad(db, tournament.rules, pad, { kind, reason, step, by: nameOf(access.caller) });

  const leavesResults = !isCounting(view.pad) && !isCounting(pad);
  if (!leavesResults) await lapseThrowOffs(db, tournament);
  return {
    answer: { pad: padAt(access, view, pad), isNew: pad.revision === 1 },
    change: {
      action: `pad.${kind}`,
      summary: `${DEEDS[kind]} ${describePlace(pad)}, in ${tournament.name}.`,
      tournamentId: tournament.id,
      game: pad.game,
      table: pad.table,
      details: { revision: pad.revision, reason },
      leavesResults,
    },
  };
}

/** The answer to a retry: the pad as it stands. */
export function unchanged(access: ClubAccess, view: TableView, pad: Pad): Outcome<PadReceipt> {
  return { answer: { pad: padAt(access, view, pad), isNew: false }, change: null };
}
