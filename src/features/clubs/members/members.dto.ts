import * as is from '../../../platform/http/fields';
import { Clearable, Field } from '../../../platform/http/fields';
import { PageOf } from '../../../platform/http/page.dto';
import { MEMBER_ROLES, type MemberRole } from '../../identity/access/roles';
import { LinkDto } from '../../identity/credentials/link.dto';
import { NewSessionDto } from '../../identity/sessions/sessions.dto';

export class RoleDto {
  @Field(is.oneOf(MEMBER_ROLES)) role!: MemberRole;
}

export class InviteDto extends RoleDto {
  /** The invitation can then be accepted under this email alone. */
  @Clearable() @Field(is.email) email?: string | null;
  /** Accepting it links the account to this player, who must have none. */
  @Clearable() @Field(is.id) playerId?: string | null;
}

export class MemberDto {
  accountId!: string;
  name!: string;
  email!: string;
  role!: MemberRole;
}

export class MemberPageDto extends PageOf(MemberDto) {}

export class InvitedPlayerDto {
  playerId!: string;
  name!: string;
}

export class NewInvitationDto extends LinkDto {
  role!: MemberRole;
  email!: string | null;
  player!: InvitedPlayerDto | null;
}

export class InvitationDto {
  id!: string;
  role!: MemberRole;
  email!: string | null;
  /** It follows a merge. Null too once the player is deleted, or is linked to an account. */
  player!: InvitedPlayerDto | null;
  createdAt!: Date;
  expiresAt!: Date;
}

export class InvitationPageDto extends PageOf(InvitationDto) {}

export class InvitationTokenDto {
  /** From the link, after its #. */
  @Field(is.token) token!: string;
}

export class InvitationPreviewDto {
  clubName!: string;
  role!: MemberRole;
  /** The only one under which it can be accepted. Null where any will do. */
  email!: string | null;
  /** The player whom the account will be linked to, if any. */
  playerName!: string | null;
}

export class AcceptedInvitationDto extends NewSessionDto {
  /** The slug of the club that was joined. */
  club!: string;
}
