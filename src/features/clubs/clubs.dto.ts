import { PartialType } from '@nestjs/swagger';
import * as is from '../../platform/http/fields';
import { Field, Optional } from '../../platform/http/fields';
import { PageOf } from '../../platform/http/page.dto';
import type { Role } from '../identity/access/roles';
import { SLUG } from '../identity/access/scope';
import { VISIBILITIES, type Club } from './club.entity';

export class NewClubDto {
  /** The club's name in addresses. */
  @Field(is.matching(SLUG, 'up to 60 small letters and digits, with dashes between'))
  slug!: string;

  @Field(is.text()) name!: string;
  @Field(is.timeZone) timeZone!: string;

  /** `public` shows names and results to anyone. The default is `members`. */
  @Optional() @Field(is.oneOf(VISIBILITIES)) visibility?: Club['visibility'];
  /** The Wall of Honour takes games of this or more: 160 by default. */
  @Optional() @Field(is.whole(100, 183)) wallHigh?: number;
  /** And games of this or less: 40 by default. */
  @Optional() @Field(is.whole(0, 99)) wallLow?: number;
}

export class EditClubDto extends PartialType(NewClubDto, { skipNullProperties: false }) {
  /** The standard Jackpot's minimums and stakes match the club's own score card, so the pages stop asking. */
  @Optional() @Field(is.flag) jackpotChecked?: boolean;
}

export class CategoryDto {
  id!: string;
  name!: string;
  /** Nobody is in it any more, but past tournaments keep it. */
  removed!: boolean;
}

export class ClubDto {
  id!: string;
  slug!: string;
  name!: string;
  timeZone!: string;
  visibility!: Club['visibility'];
  wallHigh!: number;
  wallLow!: number;
  jackpotChecked!: boolean;
  /** Null where the club has no picture at `crest.png`. It changes whenever the picture does. */
  crest!: string | null;
  /** Of players, in the order in which they were made. */
  categories!: CategoryDto[];
  /** Today's date at the club. */
  today!: string;
  /** What the caller is to this club. */
  role!: Role;
}

export class ClubPageDto extends PageOf(ClubDto) {}

export class PublicClubDto {
  slug!: string;
  name!: string;
  crest!: string | null;
}

export class PublicClubPageDto extends PageOf(PublicClubDto) {}
