import * as is from '../../../platform/http/fields';
import { Field, Optional } from '../../../platform/http/fields';
import { PageOf } from '../../../platform/http/page.dto';

export class NewAccountDto {
  /** From the link, after its #. */
  @Field(is.token) token!: string;
  @Field(is.text()) name!: string;
  @Field(is.email) email!: string;
  @Field(is.newPassword) password!: string;
}

export class ResetPasswordDto {
  /** From the link, after its #. */
  @Field(is.token) token!: string;
  @Field(is.newPassword) password!: string;
}

export class EditOwnAccountDto {
  @Optional() @Field(is.text()) name?: string;
  @Optional() @Field(is.email) email?: string;
  @Optional() @Field(is.newPassword) password?: string;
  /** Needed to change the email or the password. */
  @Optional() @Field(is.password) currentPassword?: string;
}

export class EditAccountDto {
  @Optional() @Field(is.text()) name?: string;
  /** For an account that was made under a mistyped email, or someone else's. */
  @Optional() @Field(is.email) email?: string;
  @Optional() @Field(is.flag) isAdmin?: boolean;
}

export class AccountDto {
  id!: string;
  name!: string;
  email!: string;
  isAdmin!: boolean;
}

export class AccountPageDto extends PageOf(AccountDto) {}
