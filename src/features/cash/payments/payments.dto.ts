import * as is from '../../../platform/http/fields';
import { Field, NestedList, Optional } from '../../../platform/http/fields';
import { MOST_ENTRIES } from '../../tournaments/checks/limits';
import { anAmount, aSum } from '../amounts';

export class NewPaymentDto {
  /** In minor units, and 0 to let them off. By default their fee, or what they have paid already. */
  @Optional() @Field(anAmount) amount?: number;
}

export class PaymentDto {
  playerId!: string;
  amount!: number;
}

export class HandedAmountDto {
  @Field(is.id) playerId!: string;
  /** All that they have now been handed for this night, less what they gave back. */
  @Field(aSum) amount!: number;
}

export class HandedOverDto {
  /** Anyone who is left out stays as they were. */
  @NestedList(HandedAmountDto, 1, MOST_ENTRIES) players!: HandedAmountDto[];
}

export class NewTinCountDto {
  /** What is in the tin now. */
  @Field(aSum) counted!: number;
  /** What was put in it other than fees: change, a rollover or the club's top-up. 0 by default. */
  @Optional() @Field(aSum) float?: number;
}
