export const MEMBER_ROLES = ['member', 'scorer', 'secretary'] as const;
export type MemberRole = (typeof MEMBER_ROLES)[number];

/** At one tournament, `helper` keeps score, `door` checks people in, and `organiser` does both and runs it. */
export const HELPER_ROLES = ['helper', 'door', 'organiser'] as const;
export type HelperRole = (typeof HELPER_ROLES)[number];

/** What a caller is to one club: a member of some kind, the holder of a link, or the public. */
export type Role =
  | MemberRole
  | HelperRole
  | 'administrator'
  | 'view-link'
  | 'sign-up-link'
  | 'table-link'
  | 'public';

const RUNNERS = ['secretary', 'administrator'] as const;
const SCORERS = ['scorer', ...RUNNERS] as const;
const MEMBERS = ['member', ...SCORERS] as const;
const INSIDERS = ['view-link', 'sign-up-link', 'table-link', ...HELPER_ROLES, ...MEMBERS] as const;

const CLUB_PERMISSIONS = {
  /** Names and results. */
  read: ['public', ...INSIDERS],
  /** What a public club still keeps to itself. */
  'read-inside': INSIDERS,
  'take-part': MEMBERS,
  /** Anybody's name, on one tournament's list. */
  'sign-up': ['sign-up-link', 'door', 'organiser', ...MEMBERS],
  score: ['table-link', 'helper', 'organiser', ...SCORERS],
  'amend-pads': ['helper', 'organiser', ...SCORERS],
  /** At one tournament: entering and removing, newcomers, its sign-ups, and who has paid. */
  'check-in': ['door', 'organiser', ...RUNNERS],
  /** Its entrants' terms, draw, prizes and closing. */
  'run-tournament': ['organiser', ...RUNNERS],
  run: RUNNERS,
  'delete-club': ['administrator'],
} satisfies Record<string, readonly Role[]>;

export type ClubPermission = keyof typeof CLUB_PERMISSIONS;
export type ServerPermission = 'anyone' | 'credential' | 'account' | 'administer';
export type Permission = ClubPermission | ServerPermission;

export function isClubPermission(permission: Permission): permission is ClubPermission {
  return permission in CLUB_PERMISSIONS;
}

export function may(role: Role, permission: ClubPermission): boolean {
  return (CLUB_PERMISSIONS[permission] as readonly Role[]).includes(role);
}
