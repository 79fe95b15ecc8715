import * as is from '../../../platform/http/fields';
import { Field, NestedList, Optional } from '../../../platform/http/fields';
import { PageOf } from '../../../platform/http/page.dto';
import { MOST_ENTRIES } from '../checks/limits';

export class GuestNameDto {
  @Field(is.text()) name!: string;
}

export class NewGuestDto extends GuestNameDto {
  /** The player who brings them, and who is on the list. */
  @Field(is.id) guestOf!: string;
}

export class NewSignUpDto {
  /** Give this, or `name`. */
  @Optional() @Field(is.id) playerId?: string;
  /** Of a guest who is not on the roster. One host's guests are told apart by name. */
  @Optional() @Field(is.text()) name?: string;
  /** The player who brings them, and who is on the list or in this request. */
  @Optional() @Field(is.id) guestOf?: string;
}

export class NewSignUpsDto {
  @NestedList(NewSignUpDto, 0, MOST_ENTRIES) signUps!: NewSignUpDto[];
}

export class SignUpIdsDto {
  @Field(is.listOf(is.id, 0, MOST_ENTRIES)) signUpIds!: string[];
}

export class PlaceDto {
  /** In the whole list, from 1. One past its end is the end. */
  @Field(is.whole(1, MOST_ENTRIES)) place!: number;
}

export class HostDto {
  playerId!: string;
  name!: string;
}

export class SignedNameDto {
  id!: string;
  /** Null for a guest who is not on the roster. */
  playerId!: string | null;
  name!: string;
  /** Given where another player has the same name. */
  memberNo?: string | null;
  guestOf!: HostDto | null;
}

export class SignUpDto extends SignedNameDto {
  state!: 'coming' | 'waiting';
  /** In the whole list, from 1. */
  place!: number;
  /** Among those who are waiting, from 1. */
  waitingPlace!: number | null;
  /** The better place that they would have now, had they never dropped out. */
  formerPlace!: number | null;
  /** They have a place now, and were on the waiting list before. */
  movedUp!: boolean;
}

export class SignUpPageDto extends PageOf(SignUpDto) {}

export class DroppedSignUpDto extends SignedNameDto {
  droppedAt!: Date;
}

export class DroppedSignUpPageDto extends PageOf(DroppedSignUpDto) {}
