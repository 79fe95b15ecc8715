import { found, Problem } from '../../../platform/http/problem';
import type { ClubAccess } from '../../identity/access/club-access';
import { may } from '../../identity/access/roles';
import {
  refuseIfCancelled,
  refuseIfClosed,
  refuseIfNoSuchGame,
} from '../../tournaments/tournament-store';
import type { Pad } from '../pads/pad.entity';
import { refuseIfStale } from './conditions';
import type { PadWrite } from './revise-pad';

// These come after a write has been found to be no mere retry, since a retry always succeeds.

/** For a new pad, and for going on with one that is not finished. */
export function allowPlay({ access, snapshot }: PadWrite): void {
  refuseIfNoSuchGame(snapshot.tournament, snapshot.place.game);
  refuseIfClosed(snapshot.tournament);
  refuseIfCancelled(snapshot.tournament);
  refuseSpentLink(access);
}

export function allowCorrection({ access, snapshot }: PadWrite, reason?: string): void {
  const { tournament, place, pad, latestGame } = snapshot;
  refuseIfCancelled(tournament);
  if (tournament.closedAt && !(reason && may(access.role, 'run'))) {
    const detail = `${tournament.name} is closed. Only a secretary can correct it, with a reason.`;
    throw Problem.conflict('closed', detail);
  }
  refuseSpentLink(access);
  if (access.role === 'table-link' && pad?.state === 'finished' && place.game !== latestGame) {
    throw Problem.forbidden("A table's link corrects only its latest pad. Ask the secretary.");
  }
}

/** For changing what a pad holds already, whether or not it is finished. */
export function allowRewriting(write: PadWrite, reason?: string): void {
  if (write.snapshot.pad?.state === 'finished') allowCorrection(write, reason);
  else allowPlay(write);
}

/** The pad that is to be confirmed, voided or moved. */
export function padToAmend(write: PadWrite, reason?: string): Pad {
  const pad = found(write.snapshot.pad, 'pad');
  allowCorrection(write, reason);
  refuseIfStale(pad, write.conditions);
  return pad;
}

function refuseSpentLink({ caller }: ClubAccess): void {
  if (caller?.kind === 'table' && caller.readOnly) {
    throw Problem.forbidden(
      'This link stopped writing when the tournament closed. Ask for a new one.',
    );
  }
}
