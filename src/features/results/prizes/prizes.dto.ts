import { PartialType } from '@nestjs/swagger';
import type { PrizeKind } from '../../../domain/ranking/prizes';
import * as is from '../../../platform/http/fields';
import { Field, Optional } from '../../../platform/http/fields';
import { PageOf } from '../../../platform/http/page.dto';
import { NamedPlayerDto } from '../../players/players.dto';
import { MOST_ENTRIES } from '../../tournaments/checks/limits';

/** Takes one of the two lists: all those on one result, the best first. */
export class NewThrowOffDto {
  @Optional() @Field(is.listOf(is.id, 2, MOST_ENTRIES)) playerIds?: string[];
  @Optional() @Field(is.listOf(is.text(), 2, MOST_ENTRIES)) teams?: string[];
}

export class ThrowOffDto {
  id!: string;
  playerIds?: string[];
  teams?: string[];
}

export class ThrowOffPageDto extends PageOf(ThrowOffDto) {}

export class NewSpotPrizeDto {
  /** Such as "First Balut in one throw". */
  @Field(is.text()) name!: string;
  /** Its winners. None, until it is won. */
  @Optional() @Field(is.listOf(is.id, 0, 100)) playerIds?: string[];
}

export class EditSpotPrizeDto extends PartialType(NewSpotPrizeDto, { skipNullProperties: false }) {}

export class PrizeDto {
  kind!: PrizeKind | 'spot';
  /** For a spot prize. */
  id?: string;
  name!: string;
  /** The score or the points, whichever ranks; for most-baluts, the count. */
  figure!: number | null;
  /** All who share it. */
  players!: NamedPlayerDto[];
  teams!: string[];
}

export class PrizeListDto {
  prizes!: PrizeDto[];
}
