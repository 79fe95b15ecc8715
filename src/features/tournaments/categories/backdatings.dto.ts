import * as is from '../../../platform/http/fields';
import { Field, Optional } from '../../../platform/http/fields';
import { MOST_PLAYERS, NamedPlayerDto } from '../../players/players.dto';

export class NewBackdatingDto {
  /** True counts the players in the category, and false counts them out of it. */
  @Field(is.flag) inCategory!: boolean;
  /** The date of the first tournament to change. */
  @Field(is.day) since!: string;
  /** That of the last: today by default. */
  @Optional() @Field(is.day) until?: string;
  /** By default all who are in the category now, or with `inCategory` false, all who are not. */
  @Optional() @Field(is.listOf(is.id, 1, MOST_PLAYERS)) playerIds?: string[];
}

export class BackdatedPlayerDto extends NamedPlayerDto {
  /** How many of their tournaments would change. */
  tournaments!: number;
  /** The dates of the first of them and the last. */
  first!: string;
  last!: string;
}

export class BackdatingPreviewDto {
  /** Those for whom it would change anything, by name. */
  players!: BackdatedPlayerDto[];
}

export class BackdatingDto {
  id!: string;
  inCategory!: boolean;
  since!: string;
  until!: string;
  /** How many it changed. */
  players!: number;
  tournaments!: number;
}

export class BackdatingListDto {
  /** The latest first. Only that one can be taken back. */
  backdatings!: BackdatingDto[];
}
