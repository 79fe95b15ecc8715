import type { Row } from '../../../domain/rules/rows';
import * as is from '../../../platform/http/fields';
import { Field, Nested, Optional } from '../../../platform/http/fields';
import { CurrencyDto } from '../../cash/terms/terms.dto';
import { NightDto } from '../../results/records/records.dto';
import { ResultDto } from '../../results/standings/standings.dto';
import { EditVariationDto } from '../../seasons/rule-sets/rule-sets.dto';
import { MovedTableDto } from '../previews/previews.dto';

const MOST_TOURNAMENTS = 150;

export class RescoringDto {
  /** The rules that they are to have: a standard rule set, or the id of the club's variation. */
  @Field(is.text()) ruleSet!: string;
  /** A Shield by average or total needs all its nights at once, played or not. */
  @Field(is.listOf(is.id, 1, MOST_TOURNAMENTS)) tournamentIds!: string[];
  /** An edit of that variation, which is saved in the same act. */
  @Optional() @Nested(EditVariationDto) corrections?: EditVariationDto;
  /** Needed where a card has no boxes to score. It then keeps the figures that were written. */
  @Optional() @Field(is.flag) keepTotals?: boolean;
  @Optional() @Field(is.reason) reason?: string;
}

export class RescoredNightDto extends NightDto {
  /** The way back: rescoring it under this rule set gives the results that it had. */
  earlierRuleSet!: string;
  earlierRuleSetName!: string;
}

export class RescoredDto {
  /** By date, without those that had just these rules already. */
  nights!: RescoredNightDto[];
}

export class NamedCardDto {
  name!: string;
  game!: number;
}

export class RescoredCardDto extends NamedCardDto {
  before!: ResultDto;
  after!: ResultDto;
}

export class LapsedJackpotDto extends NamedCardDto {
  row!: Row;
  figure!: number;
}

export class UnscoredCardDto extends NamedCardDto {
  /** Otherwise it was typed as a total alone. */
  imported!: boolean;
}

export class MovedPrizeDto {
  name!: string;
  /** The names of those who share it. */
  before!: string[];
  after!: string[];
}

export class LapsedThrowOffDto {
  names!: string[];
}

export class NightChangesDto extends NightDto {
  /** Those that count, and would earn something else. */
  cards!: RescoredCardDto[];
  /** Throws that would be no jackpot. They stay written, and count as scratches. */
  lapsedJackpots!: LapsedJackpotDto[];
  /** Cards with no boxes, which cannot be rescored. */
  unscored!: UnscoredCardDto[];
  tables!: MovedTableDto[];
  /** The first place among players and among teams, where others would have it. Named by the trophy, if any. */
  winners!: MovedPrizeDto[];
  prizes!: MovedPrizeDto[];
  /** Their ties would be gone. They hold again if those return. */
  lapsedThrowOffs!: LapsedThrowOffDto[];
}

export class MovedMoneyDto extends CurrencyDto {
  /** It can be a later night than those rescored, through a prize that rolls over. */
  night!: NightDto;
  name!: string;
  /** What they have won there, in minor units. */
  before!: number;
  after!: number;
}

export class RescoringPreviewDto {
  /** By date, without those that have just these rules already. */
  nights!: NightChangesDto[];
  shields!: MovedTableDto[];
  money!: MovedMoneyDto[];
}
