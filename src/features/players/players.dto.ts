import { PartialType } from '@nestjs/swagger';
import * as is from '../../platform/http/fields';
import { Clearable, Field, Optional } from '../../platform/http/fields';
import { PageOf, PageQueryDto } from '../../platform/http/page.dto';
import { MOST_CATEGORIES } from '../clubs/club.entity';
import { MOST_OTHER_NAMES } from './other-names';

export const MOST_PLAYERS = 10_000;

const memberText = is.text(40);

export const memberNo: is.Kind = {
  ...memberText,
  tidy: (value) => memberText.tidy?.(Number.isSafeInteger(value) ? String(value) : value),
};

export class NewPlayerDto {
  @Field(is.text()) name!: string;
  /** A guest plays, but takes no part in the Shield. */
  @Optional() @Field(is.flag) guest?: boolean;
  /** Needed to tell a namesake apart. */
  @Clearable() @Field(memberNo) memberNo?: string | null;
  @Clearable() @Field(is.email) email?: string | null;
}

export class EditPlayerDto extends PartialType(NewPlayerDto, { skipNullProperties: false }) {
  /** The member's account, which then finds these results as its own. */
  @Clearable() @Field(is.id) accountId?: string | null;
  /** Keeps them out of the pages' lists of names. Their results stay as they are. */
  @Optional() @Field(is.flag) left?: boolean;
  /** Replaces the list. A change of `name` adds the old one to it. */
  @Optional() @Field(is.listOf(is.text(), 0, MOST_OTHER_NAMES)) otherNames?: string[];
  /** Replaces the list. Open tournaments follow, and past ones do not. */
  @Optional() @Field(is.listOf(is.id, 0, MOST_CATEGORIES)) categoryIds?: string[];
}

export class MarkingDto {
  /** In the answer: those of them whose mark has changed. */
  @Field(is.listOf(is.id, 0, MOST_PLAYERS)) playerIds!: string[];
  /** False brings them back. */
  @Field(is.flag) left!: boolean;
}

export class PlayerQueryDto extends PageQueryDto {
  /** Part of a name, whatever its case and accents. */
  @Optional() @Field(is.verbatim(0, is.NAME_LENGTH)) q?: string;
}

export class PlayerDto {
  id!: string;
  name!: string;
  guest!: boolean;
  /** They have left the club. */
  left!: boolean;
  anonymised!: boolean;
  /** Not shown to the public. */
  memberNo?: string | null;
  /** Shown only to those who run the club. */
  email?: string | null;
  /** Shown only to those who run the club. */
  accountId?: string | null;
  /** Former names and other spellings, which an import matches. Shown only to those who run the club. */
  otherNames?: string[];
  /** Shown only to those who run the club. */
  categoryIds?: string[];
}

export class PlayerPageDto extends PageOf(PlayerDto) {}

export class NamedPlayerDto {
  playerId!: string;
  name!: string;
}
