import * as is from '../../../platform/http/fields';
import { Clearable, Field, NestedList, Optional } from '../../../platform/http/fields';
import { PageOf } from '../../../platform/http/page.dto';
import { MOST_CATEGORIES_KEPT } from '../../clubs/club.entity';
import { NewPlayerDto } from '../../players/players.dto';
import { MOST_ENTRIES, MOST_GAMES, MOST_TABLES } from '../checks/limits';

export class EntryTermsDto {
  /** A name, matched whatever its case. */
  @Clearable() @Field(is.text()) team?: string | null;
  /** The club played for, where several meet: a name, matched whatever its case. */
  @Clearable() @Field(is.text()) club?: string | null;
  /** For a late arrival. */
  @Optional() @Field(is.whole(1, MOST_GAMES)) fromGame?: number;
}

export class NewEntryDto extends EntryTermsDto {
  @Field(is.id) playerId!: string;
  /** For the door, where `fromGame` is not given: the first game that has not begun. One who was removed can still rejoin the game before it. */
  @Optional() @Field(is.whole(1, MOST_GAMES + 1)) nextGame?: number;
}

export class NewcomerDto extends NewPlayerDto {
  /** For a late arrival. */
  @Optional() @Field(is.whole(1, MOST_GAMES)) fromGame?: number;
}

export class NewEntriesDto {
  @NestedList(NewEntryDto, 0, MOST_ENTRIES) entries!: NewEntryDto[];
}

export class EditEntryDto extends EntryTermsDto {
  /** A withdrawal after this game; null takes it back. */
  @Clearable() @Field(is.whole(0, MOST_GAMES)) lastGame?: number | null;
  /** Copied from the player on entry. */
  @Optional() @Field(is.flag) guest?: boolean;
  /** Copied from the player on entry. This changes them for the one tournament, open or closed. */
  @Optional() @Field(is.listOf(is.id, 0, MOST_CATEGORIES_KEPT)) categoryIds?: string[];
  /** The draw keeps the player at this table all night. */
  @Clearable() @Field(is.whole(1, MOST_TABLES)) keepsTable?: number | null;
  /** The draw keeps the player from these entrants' tables. */
  @Optional() @Field(is.listOf(is.id, 0, 20)) apartFrom?: string[];
}

export class EntrantDto {
  playerId!: string;
  name!: string;
  /** Given where another entrant has the same name, and never to the public. */
  memberNo?: string | null;
}

export class EntryDto extends EntrantDto {
  guest!: boolean;
  team!: string | null;
  club!: string | null;
  fromGame!: number;
  lastGame!: number | null;
  /** Shown only to those who run the club. */
  keepsTable?: number | null;
  /** Shown only to those who run the club. */
  apartFrom?: string[];
  /** Shown only to those who run the club. */
  categoryIds?: string[];
}

export class EntryPageDto extends PageOf(EntryDto) {}
