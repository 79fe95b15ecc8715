import * as is from '../../../platform/http/fields';
import { Field } from '../../../platform/http/fields';
import { PageOf } from '../../../platform/http/page.dto';
import type { HelperRole } from '../access/roles';
import { AccountDto } from '../accounts/accounts.dto';

export class SignInDto {
  @Field(is.email) email!: string;
  @Field(is.password) password!: string;
}

export class NewSessionDto {
  /** Send it as `Authorization: Bearer TOKEN`. */
  token!: string;
  expiresAt!: Date;
}

export class SessionDto {
  id!: string;
  createdAt!: Date;
  expiresAt!: Date;
  /** Whether this request came with it. */
  current!: boolean;
}

export class SessionPageDto extends PageOf(SessionDto) {}

export class CallerDto {
  kind!: 'session' | 'view' | 'sign-up' | 'table' | 'helper';
  /** For a session. */
  account?: AccountDto;
  /** For a link: its club's slug. */
  club?: string;
  /** For a sign-up link, a table's link, and a helper's code. */
  tournamentId?: string;
  /** For a table's link. */
  table?: number;
  /** For a helper's code. */
  name?: string;
  /** For a helper's code. */
  role?: HelperRole;
}
