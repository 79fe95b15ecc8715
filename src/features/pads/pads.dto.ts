import { MOST_AT_A_TABLE } from '../../domain/rules/rule-set';
import * as is from '../../platform/http/fields';
import { Field, NestedList, Optional } from '../../platform/http/fields';
import { PageOf, PageQueryDto } from '../../platform/http/page.dto';
import { ScoredFiguresDto, WrittenFiguresDto } from '../rule-sets/cards.dto';
import { MOST_GAMES, MOST_TABLES } from '../tournaments/limits';
import type { RevisionKind } from './pad';

export class WrittenCardDto extends WrittenFiguresDto {
  @Field(is.id) playerId!: string;
}

export class WrittenPadDto {
  @NestedList(WrittenCardDto, 1, MOST_AT_A_TABLE) cards!: WrittenCardDto[];
  /** The name of whoever kept the score. */
  @Optional() @Field(is.text()) scorer?: string;
  /** Needed to correct a closed tournament, and to enter voided cards again. */
  @Optional() @Field(is.reason) reason?: string;
}

export class VoidPadDto {
  @Field(is.reason) reason!: string;
}

export class MovePadDto extends VoidPadDto {
  @Field(is.whole(1, MOST_GAMES)) game!: number;
  @Field(is.whole(1, MOST_TABLES)) table!: number;
}

export class PadQueryDto extends PageQueryDto {
  @Optional() @Field(is.inQuery(is.whole(1, MOST_GAMES))) game?: number;
  @Optional() @Field(is.inQuery(is.whole(1, MOST_TABLES))) table?: number;
}

export class CardDto extends ScoredFiguresDto {
  playerId!: string;
  name!: string;
}

export class PadDto {
  game!: number;
  table!: number;
  revision!: number;
  /** Also sent as the ETag header. A correction carries it in If-Match. */
  etag!: string;
  state!: 'playing' | 'finished';
  /** False until it is finished, and past the end of a shortened tournament. */
  counts!: boolean;
  /** Not shown to the public. */
  scorer!: string | null;
  cards!: CardDto[];
  /** The player whose turn it is. */
  next!: string | null;
}

export class PadPageDto extends PageOf(PadDto) {}

export class RevisionDto {
  /** Counts from 1 for each pad that has lain at the place. */
  revision!: number;
  kind!: RevisionKind;
  game!: number;
  table!: number;
  at!: Date;
  by!: string;
  scorer!: string | null;
  reason!: string | null;
  /** As they were scored then, without their breakdowns. */
  cards!: CardDto[];
}

export class RevisionPageDto extends PageOf(RevisionDto) {}
