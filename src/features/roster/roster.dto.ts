import * as is from '../../platform/http/fields';
import { Field } from '../../platform/http/fields';

export class MergeDto {
  /** The record that stays. */
  @Field(is.id) intoId!: string;
}

export class MoveEntryDto {
  /** The player who was meant. */
  @Field(is.id) toPlayerId!: string;
}
