import { PickType } from '@nestjs/swagger';
import * as is from '../../platform/http/fields';
import { Field, Optional } from '../../platform/http/fields';
import { NewTournamentDto, TournamentPageDto } from './tournaments.dto';

export class ScheduleDto extends PickType(NewTournamentDto, ['name', 'ruleSet', 'games']) {
  /** As in RFC 5545, such as `FREQ=MONTHLY;BYDAY=1TH,3TH`. Daily at most. */
  @Field(is.text(500)) rrule!: string;
  /** The day from which the rule counts. By default, the season's first. */
  @Optional() @Field(is.day) startsOn?: string;
}

export class ScheduledDto extends TournamentPageDto {
  /** How many of the items are new. */
  added!: number;
}
