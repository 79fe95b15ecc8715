import { Problem } from '../../platform/http/problem';
import type { ClubAccess } from '../access/club-access';
import { may } from '../access/roles';
import { refuseIfClosed, refuseIfNoSuchGame } from '../tournaments/tournament-store';
import { etagOf, type Pad } from './pad';
import type { TableView } from './table-view';

// These come after a write has been found to be no mere retry, since a retry always succeeds.

/** For a new pad, and for going on with one that is not finished. */
export function allowPlay(access: ClubAccess, view: TableView): void {
  refuseIfNoSuchGame(view.tournament, view.place.game);
  refuseIfClosed(view.tournament);
  refuseSpentLink(access);
}

export function allowCorrection(access: ClubAccess, view: TableView, reason?: string): void {
  const { tournament, place, latestGame } = view;
  if (tournament.closedAt && !(reason && may(access.role, 'run'))) {
    const detail = `${tournament.name} is closed. Only a secretary can correct it, with a reason.`;
    throw Problem.conflict('closed', detail);
  }
  refuseSpentLink(access);
  if (access.role === 'table-link' && place.game !== latestGame) {
    throw Problem.forbidden("A table's link corrects only its latest pad. Ask the secretary.");
  }
}

export function refuseIfStale(pad: Pad | null, ifMatch: string): void {
  if (pad && ifMatch.includes(etagOf(pad))) return;
  throw new Problem(412, 'stale', 'The pad has changed since you read it. Read it again.');
}

function refuseSpentLink({ caller }: ClubAccess): void {
  if (caller?.kind === 'table' && caller.readOnly) {
    throw Problem.forbidden(
      'This link stopped writing when the tournament closed. Ask for a new one.',
    );
  }
}
