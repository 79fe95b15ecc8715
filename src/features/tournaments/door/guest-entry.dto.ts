import * as is from '../../../platform/http/fields';
import { Field, Optional } from '../../../platform/http/fields';
import { MOST_GAMES } from '../checks/limits';

export class GuestEntryDto {
  @Field(is.id) signUpId!: string;
  /** Where the guest is on the roster already. */
  @Optional() @Field(is.id) playerId?: string;
  /** For the roster, in place of the sign-up's, such as to tell the guest from a namesake. */
  @Optional() @Field(is.text()) name?: string;
  /** The first game that has not begun. */
  @Optional() @Field(is.whole(1, MOST_GAMES + 1)) nextGame?: number;
}
