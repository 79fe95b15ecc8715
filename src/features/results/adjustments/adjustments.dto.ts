import { LARGEST_ADJUSTMENT, REASON_LENGTH } from '../../../domain/ranking/adjustments';
import * as is from '../../../platform/http/fields';
import { Field, Optional } from '../../../platform/http/fields';
import { PageOf } from '../../../platform/http/page.dto';
import { MOST_GAMES } from '../../tournaments/checks/limits';
import { AdjustmentDto } from '../standings/standings.dto';

const withinLimits = is.whole(-LARGEST_ADJUSTMENT, LARGEST_ADJUSTMENT);
const amount: is.Kind = {
  ...withinLimits,
  accepts: (value) => value !== 0 && withinLimits.accepts(value),
  mustBe: `${withinLimits.mustBe}, other than 0`,
};

export class NewAdjustmentDto {
  /** An entrant. */
  @Field(is.id) playerId!: string;
  /** In what ranks: score or points. A penalty is below zero. */
  @Field(amount) amount!: number;
  /** It shows to all who can read the standings. */
  @Field(is.text(REASON_LENGTH)) reason!: string;
  /** It counts wherever this game does. By default the player's latest, or else their first. */
  @Optional() @Field(is.whole(1, MOST_GAMES)) game?: number;
}

export class AdjustmentPageDto extends PageOf(AdjustmentDto) {}
