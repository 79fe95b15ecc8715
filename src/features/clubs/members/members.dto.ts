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
}

export class MemberDto {
  accountId!: string;
  name!: string;
  email!: string;
  role!: MemberRole;
}

export class MemberPageDto extends PageOf(MemberDto) {}

export class NewInvitationDto extends LinkDto {
  role!: MemberRole;
  email!: string | null;
}

export class InvitationDto {
  id!: string;
  role!: MemberRole;
  email!: string | null;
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
}

export class AcceptedInvitationDto extends NewSessionDto {
  /** The slug of the club that was joined. */
  club!: string;
}
