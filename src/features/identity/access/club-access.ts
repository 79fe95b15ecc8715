import { Problem } from '../../../platform/http/problem';
import type { Caller } from './caller';
import { may, type ClubPermission, type Role } from './roles';
import type { PathParameters, ScopedClub } from './scope';

/** A request that has been let into one club. */
export interface ClubAccess {
  club: ScopedClub;
  role: Role;
  caller: Caller | null;
  /** What was asked, so that a write can be judged again. A command has none. */
  attempt?: Attempt;
}

const REFUSALS: Record<ClubPermission, string> = {
  read: "A table's link opens only its own tournament.",
  'read-inside': "This is for the club's members.",
  'take-part': 'This is for signed-in members of the club.',
  'sign-up': "Signing up takes this night's own sign-up link, or a member's account.",
  score: "Only a scorer, a secretary, this night's helper or this table's link may write its pad.",
  'amend-pads': "Only a scorer, a secretary or this night's helper may do this.",
  'check-in':
    "Only a secretary may do this, or this night's organiser or helper at the door while it is open.",
  'run-tournament': "Only a secretary may do this, or this night's organiser while it is open.",
  run: 'Only a secretary of the club may do this.',
  'delete-club': 'Only an administrator may delete a club.',
};

export interface Attempt {
  permission: ClubPermission;
  parameters: PathParameters;
  /** What the path names, for the message where it is absent. */
  noun: string;
}

/** A club that the caller may not see is answered exactly as one that is not there. */
export function admit(
  caller: Caller | null,
  club: ScopedClub | null,
  attempt: Attempt,
): ClubAccess {
  const role = club && roleIn(club, caller, attempt);
  if (club && role && may(role, attempt.permission)) return { club, role, caller, attempt };
  if (!caller) throw Problem.unauthenticated();

  const isOwnClubsLink = caller.kind === 'table' && caller.clubId === club?.id;
  if (role || isOwnClubsLink) throw Problem.forbidden(REFUSALS[attempt.permission]);
  throw Problem.notFound(attempt.noun);
}

function roleIn(club: ScopedClub, caller: Caller | null, attempt: Attempt): Role | null {
  const asStranger = club.visibility === 'public' ? 'public' : null;
  if (!caller) return asStranger;
  if (caller.kind === 'session') {
    return caller.isAdmin ? 'administrator' : (club.callersRole ?? asStranger);
  }
  if (caller.clubId !== club.id) return asStranger;
  if (caller.kind === 'view') return 'view-link';

  const { tournamentId, table } = attempt.parameters;
  if (caller.kind === 'sign-up') {
    return tournamentId === caller.tournamentId ? 'sign-up-link' : 'view-link';
  }
  if (caller.kind === 'helper') {
    if (tournamentId !== caller.tournamentId) return 'view-link';
    if (!caller.readOnly) return caller.helperRole;
    // A closed tournament takes nothing new from a helper, yet still answers a scorer's retry.
    return may(caller.helperRole, 'score') ? 'helper' : 'view-link';
  }
  const isInReach = attempt.permission !== 'score' || table === String(caller.table);
  return tournamentId === caller.tournamentId && isInReach ? 'table-link' : asStranger;
}
