import * as is from '../../../platform/http/fields';
import { Field, Optional } from '../../../platform/http/fields';
import { PageOf } from '../../../platform/http/page.dto';
import { ScheduleDto } from '../schedules/schedule.dto';

export class NextPeriodQueryDto {
  /** The new season's first day. By default, the day after this season. */
  @Optional() @Field(is.day) startsOn?: string;
  /** By default, a year on. */
  @Optional() @Field(is.day) endsOn?: string;
}

export class NextScheduleDto {
  name!: string;
  /** To send to the new season's `schedule`. Null where it has no rule, or that gives no day. */
  schedule!: ScheduleDto | null;
  /** Its rule in words. Null where it has none. */
  repeats!: string | null;
  /** The days that it gives. In a season that is under way, those from today. */
  dates!: string[];
  /** No rule was stored, so it is worked out from the days on which the nights fell. */
  isInferred!: boolean;
  /** Its last night, where that came more than ten weeks before its rule ran out. */
  stoppedOn!: string | null;
}

export class NextSchedulePageDto extends PageOf(NextScheduleDto) {}
