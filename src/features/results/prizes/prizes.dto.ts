import { PartialType } from '@nestjs/swagger';
import type { AwardKind } from '../../../domain/ranking/prize-list';
import * as is from '../../../platform/http/fields';
import { Clearable, Field, Optional } from '../../../platform/http/fields';
import { PageOf } from '../../../platform/http/page.dto';
import { NamedPlayerDto } from '../../players/players.dto';
import { MOST_ENTRIES, MOST_GAMES } from '../../tournaments/checks/limits';

/** Takes one of the two lists: all those on one result, the best first. */
export class NewThrowOffDto {
  @Optional() @Field(is.listOf(is.id, 2, MOST_ENTRIES)) playerIds?: string[];
  @Optional() @Field(is.listOf(is.text(), 2, MOST_ENTRIES)) teams?: string[];
}

export class ThrowOffDto {
  id!: string;
  /** The stage whose result they were level on. Absent for the games before the first cut. */
  stage?: number;
  playerIds?: string[];
  teams?: string[];
}

export class ThrowOffPageDto extends PageOf(ThrowOffDto) {}

export class NewSpotPrizeDto {
  /** Such as "First Balut in one throw". */
  @Field(is.text()) name!: string;
  /** The game that it is for. By default it is for the whole night. */
  @Clearable() @Field(is.whole(1, MOST_GAMES)) game?: number | null;
  /** Its winners. None, until it is won. */
  @Optional() @Field(is.listOf(is.id, 0, 100)) playerIds?: string[];
}

export class EditSpotPrizeDto extends PartialType(NewSpotPrizeDto, { skipNullProperties: false }) {}

export class PassedOverDto extends NamedPlayerDto {
  /** The name of the prize that they have. */
  has!: string;
}

export class PrizeDto {
  /** First place is `winner`, and the places after it are `place`. */
  kind!: AwardKind | 'winner';
  /** For a `place`, a `team-place` or a `category-place`. */
  place?: number;
  categoryId?: string;
  /** For a spot prize that is of one game. */
  game?: number;
  /** For a spot prize. */
  id?: string;
  /** Places that are tied are one prize, such as "Winner + 2nd place". */
  name!: string;
  /** The score or the points, whichever ranks; for most-baluts, the count. Null for a stage not yet played. */
  figure!: number | null;
  /** All who share it. */
  players!: NamedPlayerDto[];
  teams!: string[];
  /** Those who would have won it, where the night gives one prize each. */
  passedOver?: PassedOverDto[];
}

export class PrizeListDto {
  prizes!: PrizeDto[];
}
