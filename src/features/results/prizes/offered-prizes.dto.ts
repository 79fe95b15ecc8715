import { AWARD_KINDS, LAST_PLACE, type AwardKind } from '../../../domain/ranking/prize-list';
import * as is from '../../../platform/http/fields';
import { Field, NestedList, Optional } from '../../../platform/http/fields';
import { MOST_GAMES } from '../../tournaments/checks/limits';
import { MOST_LISTED_PRIZES } from '../../tournaments/prize-lists/prize-list-store';

/** What a prize is for. */
export class AwardDto {
  @Field(is.oneOf(AWARD_KINDS)) kind!: AwardKind;
  /** For a `place` or a `category-place`, where 1 is the winner, and from 2 for a `team-place`. */
  @Optional() @Field(is.whole(1, LAST_PLACE)) place?: number;
  /** For a `category-place`. */
  @Optional() @Field(is.id) categoryId?: string;
  /** A spot prize and a category's need one. The lowest total may have one, such as "Wooden spoon". */
  @Optional() @Field(is.text()) name?: string;
  /** For a spot prize that is of one game. */
  @Optional() @Field(is.whole(1, MOST_GAMES)) game?: number;
}

export class NewOfferedPrizesDto {
  /** In the order in which they are given. */
  @NestedList(AwardDto, 0, MOST_LISTED_PRIZES) prizes!: AwardDto[];
  /** A prize then passes over those who have an earlier one, team and spot prizes apart. False by default. */
  @Optional() @Field(is.flag) onePrizeEach?: boolean;
}

export class OfferedPrizesDto {
  prizes!: AwardDto[];
  onePrizeEach!: boolean;
  /** Those that have money on them, and so cannot be left out. */
  paid!: AwardDto[];
}
