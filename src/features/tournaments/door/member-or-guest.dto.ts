import * as is from '../../../platform/http/fields';
import { Field } from '../../../platform/http/fields';

export class MemberOrGuestDto {
  @Field(is.flag) guest!: boolean;
}

export class MemberOrGuestAnswerDto extends MemberOrGuestDto {
  /** What the roster says now. */
  guestOnRoster!: boolean;
}
