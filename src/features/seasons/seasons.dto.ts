import { PartialType } from '@nestjs/swagger';
import { SHIELD_METHODS, type ShieldMethod } from '../../domain/ranking/shield';
import * as is from '../../platform/http/fields';
import { Field, Nested, Optional } from '../../platform/http/fields';
import { PageOf } from '../../platform/http/page.dto';

export class ShieldRuleDto {
  @Field(is.oneOf(SHIELD_METHODS)) method!: ShieldMethod;
  /** Only a player's best so many events count. */
  @Optional() @Field(is.whole(1, 1000)) bestOf?: number;
  @Optional() @Field(is.whole(0, 1000)) minEvents?: number;
  /** Where neither minimum is set, `average` asks for half the games played. */
  @Optional() @Field(is.whole(0, 100_000)) minGames?: number;
  /** For `placings`: the points for first place, for second, and so on. */
  @Optional() @Field(is.listOf(is.whole(0, 100_000), 1, 1000)) placingPoints?: number[];
}

export class NewSeasonDto {
  @Field(is.text()) name!: string;
  @Field(is.day) startsOn!: string;
  @Field(is.day) endsOn!: string;
  /** By default, the average of all games. An edit replaces the whole rule. */
  @Optional() @Nested(ShieldRuleDto) shield?: ShieldRuleDto;
}

export class NewSeasonQueryDto {
  /** Needed for a season with the name, the dates and the Shield of one that the club has. */
  @Optional() @Field(is.inQuery(is.flag)) force?: boolean;
}

export class EditSeasonDto extends PartialType(NewSeasonDto, { skipNullProperties: false }) {}

export class SeasonDto {
  id!: string;
  name!: string;
  startsOn!: string;
  endsOn!: string;
  shield!: ShieldRuleDto;
}

export class SeasonPageDto extends PageOf(SeasonDto) {}
