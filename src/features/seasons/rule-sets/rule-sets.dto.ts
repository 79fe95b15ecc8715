import { ROWS, type Row } from '../../../domain/rules/rows';
import { STARTERS, type Measure, type Starter } from '../../../domain/rules/rule-set';
import { STANDARD_RULE_SETS } from '../../../domain/rules/standard-rule-sets';
import * as is from '../../../platform/http/fields';
import { Field, Nested, NestedList, Nullable, Optional } from '../../../platform/http/fields';
import { PageOf } from '../../../platform/http/page.dto';

const award = is.whole(0, 100);

export class BalutScoreDto {
  @Field(is.whole(1, 200)) base!: number;
  @Field(is.flag) addPips!: boolean;
}

export class IncentiveDto {
  @Field(is.oneOf(ROWS)) row!: Row;
  /** The least that the row must add up to; null asks instead that no box is scratched. */
  @Nullable() @Field(is.whole(1, 1000)) target!: number | null;
  @Field(award) points!: number;
}

export class BandDto {
  /** The band's lowest score. It runs up to the next band's. */
  @Field(is.whole(0, 2000)) from!: number;
  @Field(is.whole(-100, 100)) points!: number;
}

/** In the Balut row it is won by any Balut in the row's own boxes, and lost with none. */
export class JackpotDto {
  @Field(is.oneOf(ROWS)) row!: Row;
  @Field(is.whole(1, 230)) minimum!: number;
  @Field(award) stake!: number;
}

/** What a club can vary. A list replaces the whole of the list before. */
export class VariedRulesDto {
  @Optional() @Nested(BalutScoreDto) balutScore?: BalutScoreDto;
  /** Who starts each round: the same player, or the best of the round before. */
  @Optional() @Field(is.oneOf(STARTERS)) starter?: Starter;
  @Optional() @NestedList(IncentiveDto, 0, ROWS.length) incentives?: IncentiveDto[];
  /** The points for one Balut, for two, and so on. */
  @Optional() @Field(is.listOf(award, 0, 4)) balutPoints?: number[];
  @Optional() @NestedList(BandDto, 0, 50) bands?: BandDto[];
  /** The points for a right guess; 0 for no guessing. */
  @Optional() @Field(award) guessPoints?: number;
  @Optional() @NestedList(JackpotDto, 0, ROWS.length) jackpots?: JackpotDto[];
}

export class NewVariationDto extends VariedRulesDto {
  @Field(is.text()) name!: string;
  /** It gives the boxes in a row, what ranks, and whatever is left out here. */
  @Field(is.oneOf(Object.keys(STANDARD_RULE_SETS))) basedOn!: keyof typeof STANDARD_RULE_SETS;
}

export class EditVariationDto extends VariedRulesDto {
  @Optional() @Field(is.text()) name?: string;
}

export class RuleSetDto {
  id!: string;
  name!: string;
  /** For a club's variation. */
  basedOn?: string;
  /** What ranks. */
  measure!: Measure;
  boxesPerRow!: number;
  balutScore!: BalutScoreDto;
  starter!: Starter;
  incentives!: IncentiveDto[];
  balutPoints!: number[];
  bands!: BandDto[];
  guessPoints!: number;
  jackpots!: JackpotDto[];
}

export class RuleSetPageDto extends PageOf(RuleSetDto) {}
