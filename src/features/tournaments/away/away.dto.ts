import * as is from '../../../platform/http/fields';
import { Clearable, Field, NestedList, Optional } from '../../../platform/http/fields';

export const MOST_PLACINGS = 20;
export const LARGEST_FIELD = 10_000;

export class NewPlacingDto {
  @Field(is.whole(1, LARGEST_FIELD)) place!: number;
  /** How many clubs, teams or players took part. */
  @Clearable() @Field(is.whole(2, LARGEST_FIELD)) of?: number | null;
  /** One of our teams. With neither this nor `playerId`, the placing is the whole club's. */
  @Clearable() @Field(is.text()) team?: string | null;
  @Clearable() @Field(is.id) playerId?: string | null;
}

export class NewAwayDto {
  @Field(is.text()) host!: string;
  /** None while they are not known. Only a placing of 1 is a win. */
  @Optional() @NestedList(NewPlacingDto, 0, MOST_PLACINGS) placings?: NewPlacingDto[];
}

export class AwayPlacingDto {
  place!: number;
  of!: number | null;
  team!: string | null;
  playerId!: string | null;
}

export class AwayDto {
  host!: string;
  /** Best first. One that names no team and no player is the whole club's. */
  placings!: AwayPlacingDto[];
}
