import * as is from '../../../platform/http/fields';
import { Field, NestedList, Optional } from '../../../platform/http/fields';
import { FILE_LIMITS } from '../../../platform/sheets/sheet';
import { NewSeasonDto } from '../../seasons/seasons.dto';
import { MOST_GAMES } from '../../tournaments/checks/limits';
import { ALL_MEANINGS } from './layout/meanings';

export const ROW_MEANINGS = ['headings', 'data', 'skip'] as const;

const rowNumber = is.whole(1, 2 ** 20);
const columnNumber = is.whole(1, FILE_LIMITS.columns);

/** Give `heading`, or else `column` with its `sheet`. */
export class ColumnChoiceDto {
  /** Every column with this heading. The club's next file is read the same way. */
  @Optional() @Field(is.text()) heading?: string;
  /** Left out for a CSV file. */
  @Optional() @Field(is.text()) sheet?: string;
  /** Column A is 1. */
  @Optional() @Field(columnNumber) column?: number;
  @Field(is.oneOf(ALL_MEANINGS)) meaning!: string;
}

export class RowChoiceDto {
  /** Left out for a CSV file. */
  @Optional() @Field(is.text()) sheet?: string;
  @Field(rowNumber) row!: number;
  @Field(is.oneOf(ROW_MEANINGS)) meaning!: (typeof ROW_MEANINGS)[number];
}

export class CellChoiceDto {
  /** Left out for a CSV file. */
  @Optional() @Field(is.text()) sheet?: string;
  @Field(rowNumber) row!: number;
  /** Column A is 1. */
  @Field(columnNumber) column!: number;
  /** What is read in place of the file's. */
  @Field(is.verbatim(0, 200)) text!: string;
}

/** With neither `playerId` nor `sameAs`, it is a new player, or a past winner who is not on the roster. */
export class NameChoiceDto {
  /** As the file has it. */
  @Field(is.text(2 * is.NAME_LENGTH)) name!: string;
  @Optional() @Field(is.id) playerId?: string;
  /** Another name in the file, or on the roster, whose player this is too. */
  @Optional() @Field(is.text(2 * is.NAME_LENGTH)) sameAs?: string;
}

export class NightChoiceDto {
  @Field(is.day) date!: string;
  /** In place of the query's `games`. */
  @Field(is.whole(1, MOST_GAMES)) games!: number;
}

/** What the secretary has decided about a file. */
export class ChoicesDto {
  @Optional() @NestedList(ColumnChoiceDto, 0, 1000) columns?: ColumnChoiceDto[];
  @Optional() @NestedList(RowChoiceDto, 0, 1000) rows?: RowChoiceDto[];
  @Optional() @NestedList(CellChoiceDto, 0, 1000) cells?: CellChoiceDto[];
  @Optional() @NestedList(NameChoiceDto, 0, 2000) names?: NameChoiceDto[];
  @Optional() @NestedList(NightChoiceDto, 0, 1000) nights?: NightChoiceDto[];
  /** Made with the import, if any of its nights joins them. */
  @Optional() @NestedList(NewSeasonDto, 0, 200) seasons?: NewSeasonDto[];
}
