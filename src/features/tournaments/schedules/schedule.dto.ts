import { PartialType, PickType } from '@nestjs/swagger';
import * as is from '../../../platform/http/fields';
import { Field, Optional } from '../../../platform/http/fields';
import { PageOf } from '../../../platform/http/page.dto';
import { NewTournamentDto, TournamentPageDto, TournamentSummaryDto } from '../tournaments.dto';

export class ScheduleDto extends PickType(NewTournamentDto, [
  'name',
  'ruleSet',
  'games',
  'startsAt',
  'venue',
  'notes',
  'capacity',
]) {
  /** As in RFC 5545, such as `FREQ=MONTHLY;BYDAY=1TH,3TH`. Daily at most. */
  @Field(is.text(500)) rrule!: string;
  /** The day from which it applies. By default, the season's first. */
  @Optional() @Field(is.day) startsOn?: string;
}

export class EditScheduleDto extends PartialType(ScheduleDto, { skipNullProperties: false }) {}

export class DryRunQueryDto {
  /** Report what would change, and store nothing. */
  @Optional() @Field(is.inQuery(is.flag)) dryRun?: boolean;
}

export class ScheduleQueryDto extends DryRunQueryDto {
  /** Which of the season's schedules. */
  @Field(is.text()) name!: string;
}

export class ScheduledTournamentDto extends TournamentSummaryDto {
  notes!: string | null;
}

export class ScheduledNightDto {
  /** `joined`: it was in the calendar with no season, and is taken into this one. */
  outcome!: 'added' | 'joined' | 'changed' | 'removed' | 'kept';
  tournament!: ScheduledTournamentDto;
  /** Null for one that is added. */
  before!: ScheduledTournamentDto | null;
  /** Drawn, paid for or played. No schedule removes it, or changes its name, games or rules. */
  hasBegun!: boolean;
  /** Scored or closed. No schedule changes it at all. */
  isPlayed!: boolean;
  /** How many players are entered. */
  entries!: number;
  /** How many have signed up, with those who wait. */
  signUps!: number;
  /** True where it keeps a time, venue, notes or places of its own against the change. */
  keepsOwn?: boolean;
  /** True where the new days leave it out, yet it stays: it was moved, has begun, or has people or notes of its own. */
  keepsDay?: boolean;
}

export class ScheduleChangeDto {
  /** By date. */
  nights!: ScheduledNightDto[];
}

export class ScheduledDto extends TournamentPageDto {
  /** How many of the items are new. */
  added!: number;
  /** How many were there already, and keep other games, rules, time, venue, notes or places. */
  differing!: number;
  /** What became of each item. */
  nights!: ScheduledNightDto[];
}

export class ScheduleSummaryDto {
  name!: string;
  /** How many of its tournaments have not begun, and are not cancelled. The rest of this is about those. */
  unplayed!: number;
  firstDate!: string;
  lastDate!: string;
  /** As most of them have. */
  games!: number;
  ruleSet!: string;
  startsAt!: string | null;
  venue!: string | null;
  notes!: string | null;
  capacity!: number | null;
}

export class SchedulePageDto extends PageOf(ScheduleSummaryDto) {}

export class TakeInDto {
  @Field(is.listOf(is.id, 1, 5000)) tournamentIds!: string[];
}

export class TakenInDto {
  /** How many were not in the season yet. */
  joined!: number;
}
