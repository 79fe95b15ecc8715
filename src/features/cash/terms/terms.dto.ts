import { OTHER_ROLLOVERS } from '../../../domain/cash/terms';
import * as is from '../../../platform/http/fields';
import { Field, NestedList, Optional } from '../../../platform/http/fields';
import { AwardDto } from '../../results/prizes/offered-prizes.dto';
import { anAmount } from '../amounts';

export const CURRENCIES = Intl.supportedValuesOf('currency');
const MOST_PRIZES = 40;

const aCurrency: is.Kind = {
  ...is.oneOf(CURRENCIES),
  mustBe: "a currency's code, such as THB",
  schema: { type: String, example: 'THB' },
};

/** Money on a prize, which joins the prize list if it is not there. Takes either `amount` or `percent`. */
export class CashPrizeDto extends AwardDto {
  @Optional() @Field(anAmount) amount?: number;
  /** Of what the fixed amounts leave in the pot. */
  @Optional() @Field(is.whole(1, 100)) percent?: number;
  /** If nobody wins it. By default it stays with the club. */
  @Optional() @Field(is.flag) rollsOver?: boolean;
}

/** Every amount is a whole number of the currency's minor units. */
export class NewCashTermsDto {
  @Field(aCurrency) currency!: string;
  @Field(anAmount) memberFee!: number;
  @Field(anAmount) guestFee!: number;
  /** What the club keeps for each player who pays anything: nothing by default. */
  @Optional() @Field(anAmount) keptPerFee?: number;
  /** How much of the rest of the takings goes to the pot: 100 by default. */
  @Optional() @Field(is.whole(0, 100)) potPercent?: number;
  /** Pay-outs are rounded down to a multiple of this: 1 by default, and 100 for whole baht. */
  @Optional() @Field(is.whole(1, 100_000_000)) roundTo?: number;
  @NestedList(CashPrizeDto, 0, MOST_PRIZES) prizes!: CashPrizeDto[];
  /** A rollover whose prize is not among these waits for a later night, by default, or goes to the club. */
  @Optional() @Field(is.oneOf(OTHER_ROLLOVERS)) otherRollovers?: 'wait' | 'club';
}

export class CurrencyDto {
  /** Its code in ISO 4217. */
  currency!: string;
  /** How many of an amount's digits come after the point: 2 for THB, 0 for JPY and 3 for KWD. */
  digits!: number;
}

export class CashTermsDto extends CurrencyDto {
  memberFee!: number;
  guestFee!: number;
  /** Left out where there is none. */
  keptPerFee?: number;
  potPercent!: number;
  roundTo!: number;
  prizes!: CashPrizeDto[];
  otherRollovers!: 'wait' | 'club';
}

export class ClubCashDto {
  /** Null while the cash sheet is off. */
  terms!: CashTermsDto | null;
  /** All that can be chosen. */
  currencies!: CurrencyDto[];
}
