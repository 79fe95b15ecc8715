import type { NightState } from '../../../domain/cash/cash-sheet';
import type { PrizeOutcome } from '../../../domain/cash/prize-lines';
import type { AwardKind } from '../../../domain/ranking/prize-list';
import { EntrantDto } from '../../tournaments/entries/entries.dto';
import { CashTermsDto, CurrencyDto } from '../terms/terms.dto';

/** In minor units. takings + broughtForward + topUp = paidOut + rolledOver + kept + held, always. */
export class CashTotalsDto {
  takings!: number;
  broughtForward!: number;
  /** What the club adds where the fixed prizes come to more than the pot, or for fees taken back since prizes were handed over. */
  topUp!: number;
  /** What the winners have won, whether or not it has been handed over. */
  paidOut!: number;
  rolledOver!: number;
  /** By the club. */
  kept!: number;
  /** Nobody's yet: a prize that is undecided, or a cancelled night's fees until they are given back. */
  held!: number;
}

/** These add up to what the club keeps. */
export class KeptByClubDto {
  /** Its part of the takings. */
  outsidePot!: number;
  /** Taken since prizes were handed over. */
  lateFees!: number;
  /** The part of the pot that no prize has a share of. */
  unshared!: number;
  /** Prizes that nobody won, and that do not roll over. */
  unwon!: number;
  /** The odd money that splitting and rounding down leave. */
  rounding!: number;
}

/** paidOut = handedOver + toHandOver - toComeBack. */
export class CashOwedDto {
  /** Fees that have not been paid. They are no part of the takings. */
  unpaid!: number;
  handedOver!: number;
  toHandOver!: number;
  /** Handed to somebody who, as the results now stand, won less. */
  toComeBack!: number;
}

export class CashPlayerDto extends EntrantDto {
  guest!: boolean;
  /** False for somebody who has paid or won, and is not checked in. */
  entered!: boolean;
  /** What a tick would record. */
  fee!: number;
  /** Null until they are ticked, and 0 where they were let off. */
  paid!: number | null;
  /** Their fee, if they have played, or are checked in at an open night, and are not ticked. */
  owes!: number;
  won!: number;
  handedOver!: number;
}

export class PayOutDto extends EntrantDto {
  team!: string | null;
  amount!: number;
}

export class CashPrizeLineDto {
  kind!: AwardKind;
  /** Places that are tied are one line, such as "Winner + 2nd place". */
  name!: string;
  /**
   * `undecided`: nobody has won it so far, and the night is open. `unknown`: a total could be hiding
   * its winner. `not-offered`: a rollover whose prize is not in this night's terms.
   */
  outcome!: PrizeOutcome;
  /** A total hides its winner, and a secretary has said who won, or that nobody did. */
  settled!: boolean;
  fromPot!: number;
  broughtForward!: number;
  winners!: PayOutDto[];
  paidOut!: number;
  rolledOver!: number;
  kept!: number;
  held!: number;
  rounding!: number;
}

export class TinCountDto {
  float!: number;
  counted!: number;
  /** What should have been there when it was counted. */
  expected!: number;
  /** Below 0 where it was short. */
  difference!: number;
  /** Money has been recorded since. */
  outdated!: boolean;
}

export class TinDto {
  /** What should be there now: the count's float, and the takings, less what has been handed over. */
  expected!: number;
  count!: TinCountDto | null;
}

export class CashNightDto {
  tournamentId!: string;
  name!: string;
  date!: string;
}

export class CashSheetDto extends CashNightDto {
  state!: NightState;
  /** False until its first money is recorded. Until then it shows the club's terms, and no debts. */
  started!: boolean;
  /** It is open, or it waits for an earlier night. */
  provisional!: boolean;
  /** An earlier night that is still open, and whose closing can roll more over to this one. */
  waitsFor!: CashNightDto | null;
  terms!: CashTermsDto;
  pot!: number;
  /** How the takings have changed since prizes were handed over. It is the club's gain or loss. */
  feesSincePot!: number;
  /** The pot was worked out again after the last hand-over, which can be taken back. */
  potReworked!: boolean;
  totals!: CashTotalsDto;
  kept!: KeptByClubDto;
  owed!: CashOwedDto;
  prizes!: CashPrizeLineDto[];
  /** By name: all who are entered, have paid, have won or have been handed anything. */
  players!: CashPlayerDto[];
  tin!: TinDto;
}

export class NightCashDto {
  /** Null where the cash sheet is off, or the night was over before any money was recorded. */
  sheet!: CashSheetDto | null;
}

export class SeasonNightCashDto extends CashNightDto {
  state!: NightState;
  provisional!: boolean;
  totals!: CashTotalsDto;
  owed!: CashOwedDto;
  /** Of its tin, when it was counted. */
  difference!: number | null;
  /** Money has been recorded since that count. */
  countOutdated!: boolean;
  /** How many paid something other than their fee, or were let off. */
  otherAmounts!: number;
  /** Those who owe a fee, or have not been handed just what they won. */
  unsettled!: CashPlayerDto[];
}

export class SeasonCurrencyDto extends CurrencyDto {
  /** What one of the season's nights rolls over to the next is counted at neither. */
  totals!: CashTotalsDto;
  owed!: CashOwedDto;
  nights!: SeasonNightCashDto[];
}

export class SeasonCashDto {
  seasonId!: string;
  name!: string;
  /** One for each currency that its nights have. None where no night has a sheet. */
  currencies!: SeasonCurrencyDto[];
}
