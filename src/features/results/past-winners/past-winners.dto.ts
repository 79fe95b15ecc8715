import { PartialType } from '@nestjs/swagger';
import * as is from '../../../platform/http/fields';
import { Clearable, Field, Nullable } from '../../../platform/http/fields';
import { PageOf } from '../../../platform/http/page.dto';
import { readBoardYear, YEAR_FORMS } from './board-year';

const boardYear: is.Kind = {
  accepts: (value) => typeof value === 'string' && readBoardYear(value) !== null,
  mustBe: YEAR_FORMS,
  schema: { type: String, example: '1998/99' },
  tidy: (value) => (Number.isSafeInteger(value) ? String(value) : value),
};

export class NewPastWinnerDto {
  /** A year, which may be a number, a season or a date. */
  @Field(boardYear) year!: string;
  /** Null, or "The Shield", for the Shield. */
  @Nullable() @Field(is.text()) trophy!: string | null;
  /** A person or a team. It makes no player. */
  @Field(is.text()) name!: string;
  /** Null for no link. Left out of a new winner, it is the one player who has that name, if any. */
  @Clearable() @Field(is.id) playerId?: string | null;
}

export class EditPastWinnerDto extends PartialType(NewPastWinnerDto, {
  skipNullProperties: false,
}) {}

export class LinkPastWinnersDto {
  /** As it was typed, whatever its case and spacing. */
  @Field(is.text()) name!: string;
  /** The player for those under the name that have none. Null unlinks all under the name. */
  @Nullable() @Field(is.id) playerId!: string | null;
}

export class LinkedPastWinnersDto {
  /** How many past winners were changed. */
  changed!: number;
}

export class PastWinnerDto {
  id!: string;
  /** Of a season, the year in which it ends. */
  year!: number;
  /** The season or the date, where more than the year was typed. */
  label!: string | null;
  /** Null for the Shield. */
  trophy!: string | null;
  /** As it was typed. */
  name!: string;
  playerId!: string | null;
  /** The linked player's present name, which is what the board shows. */
  playerName!: string | null;
}

export class PastWinnerPageDto extends PageOf(PastWinnerDto) {}
