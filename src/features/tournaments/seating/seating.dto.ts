import { MOST_AT_A_TABLE } from '../../../domain/rules/rule-set';
import { DRAW_METHODS, type DrawMethod } from '../../../domain/seating/request';
import * as is from '../../../platform/http/fields';
import { Field, NestedList, Nullable, Optional } from '../../../platform/http/fields';
import { MOST_GAMES, MOST_TABLES } from '../checks/limits';
import { EntrantDto } from '../entries/entries.dto';

export const MOST_SEED = 2 ** 32 - 1;

export class NewDrawDto {
  /** `rotate` by default. `fixed` keeps the tables all night; `swiss` seats one game by the standings. */
  @Optional() @Field(is.oneOf(DRAW_METHODS)) method?: DrawMethod;
  /** The same entries and seed give the same draw. By default, a random one. */
  @Optional() @Field(is.whole(0, MOST_SEED)) seed?: number;
  /** The first game to seat. Needed where there is a draw already. */
  @Optional() @Field(is.whole(1, MOST_GAMES)) fromGame?: number;
}

export class TableSeatingDto {
  @Field(is.whole(1, MOST_TABLES)) table!: number;
  /** In seat order. */
  @Field(is.listOf(is.id, 1, MOST_AT_A_TABLE)) playerIds!: string[];
}

export class SeatingDto {
  /** The game's whole seating. With no tables the game is not drawn, and anyone may sit anywhere. */
  @NestedList(TableSeatingDto, 0, MOST_TABLES) tables!: TableSeatingDto[];
  /** The seating as it was last read. If somebody has changed it since, the answer is 409. */
  @Optional() @NestedList(TableSeatingDto, 0, MOST_TABLES) seen?: TableSeatingDto[];
  /** One who is entered only from a later game is then entered from this one, and not refused. */
  @Optional() @Field(is.flag) admitLatecomers?: boolean;
}

export class CalledGameDto {
  /** A game that has seats. Null leaves it to the pads to say which game is next. */
  @Nullable() @Field(is.whole(1, MOST_GAMES)) game!: number | null;
}

export class GameSeatingDto {
  game!: number;
  tables!: TableSeatingDto[];
}

export class DrawDto {
  /** The games that are seated. */
  games!: GameSeatingDto[];
  /** Over all pairs of players, the meetings after their first. A cut starts the count again. */
  repeats!: number;
  players!: EntrantDto[];
  /** Of the latest draw. */
  method!: DrawMethod | null;
  /** The first game whose seats an undo would change. Null where there is nothing to undo. */
  undoesFromGame!: number | null;
}

/** How often, in the games just drawn, those who should sit apart could not. Two sides alone must share tables, and that is not counted. */
export class ClashesDto {
  keptApart!: number;
  teamMates!: number;
  clubMates!: number;
}

export class MadeDrawDto extends DrawDto {
  seed!: number;
  clashes!: ClashesDto;
}
