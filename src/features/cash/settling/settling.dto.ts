import { HIDDEN_KINDS, type HiddenKind } from '../../../domain/ranking/contests';
import * as is from '../../../platform/http/fields';
import { Field } from '../../../platform/http/fields';
import { MOST_ENTRIES } from '../../tournaments/checks/limits';

export class HeldPrizeDto {
  @Field(is.oneOf(HIDDEN_KINDS)) kind!: HiddenKind;
}

export class NamedWinnersDto extends HeldPrizeDto {
  /** They split it equally. An empty list says that nobody won it. */
  @Field(is.listOf(is.id, 0, MOST_ENTRIES)) playerIds!: string[];
}
