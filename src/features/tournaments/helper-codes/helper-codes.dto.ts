import * as is from '../../../platform/http/fields';
import { Field, Optional } from '../../../platform/http/fields';
import { PageOf } from '../../../platform/http/page.dto';
import { HELPER_ROLES, type HelperRole } from '../../identity/access/roles';

export class NewHelperCodeDto {
  /** Whom it is for. The log and the pads' history say it. */
  @Field(is.text()) name!: string;
  /** A `helper`, the default, does a scorer's work. `door` checks people in. An `organiser` does both, draws and closes. */
  @Optional() @Field(is.oneOf(HELPER_ROLES)) role?: HelperRole;
}

export class HelperCodeDto {
  id!: string;
  name!: string;
  role!: HelperRole;
  /** The server's address when it was made, which its QR code holds. */
  address!: string;
  createdAt!: Date;
  expiresAt!: Date;
}

export class HelperCodePageDto extends PageOf(HelperCodeDto) {}
