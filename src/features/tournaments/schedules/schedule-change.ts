import { differenceBy, pick } from 'es-toolkit';
import type { Db } from '../../../platform/database/database';
import { chosenRuleSet } from '../../seasons/rule-sets/variation-store';
import type { Season } from '../../seasons/season.entity';
import { ARRANGEMENTS, usualArrangements, type Arrangements } from './arrangements';
import { replacingRule } from './recurrence';
import { scheduleDates } from './schedule-dates';
import * as plan from './schedule-plan';
import type { ScheduleStep } from './schedule-plan';
import type { EditScheduleDto, ScheduleSummaryDto } from './schedule.dto';
import { isToPlay, withoutMovedAway, type SeasonTournament } from './season-tournaments';

interface Changing {
  season: Season;
  stored: SeasonTournament[];
  schedule: ScheduleSummaryDto;
  /** Those of `stored` that are the schedule's. */
  own: SeasonTournament[];
  /** The day from which the change applies. */
  startsOn: string;
}

export async function planChange(
  db: Db,
  changing: Changing,
  edit: EditScheduleDto,
): Promise<ScheduleStep[]> {
  const { season, schedule, own, startsOn } = changing;
  const isDue = ({ tournament }: SeasonTournament): boolean => tournament.date >= startsOn;
  const rules = edit.ruleSet ? await chosenRuleSet(db, season.clubId, edit.ruleSet) : undefined;

  // After a change from some day on, the later tournaments share what most of the season's lack.
  const due = own.filter((listed) => isDue(listed) && isToPlay(listed));
  const usual: Arrangements[] = [schedule];
  if (due.length > 1) usual.push(usualArrangements(due.map(({ tournament }) => tournament)));

  const { rrule } = edit;
  const steps = rrule ? await planNewDays(db, changing, rrule, usual) : own.map(plan.keeping);
  return steps
    .map((step) =>
      isDue(step) ? plan.editing(step, schedule.name, usual, { ...edit, rules }) : step,
    )
    .map((step) => plan.movingToSchedule(step, edit.name ?? schedule.name));
}

async function planNewDays(
  db: Db,
  changing: Changing,
  rrule: string,
  usual: Arrangements[],
): Promise<ScheduleStep[]> {
  const { season, stored, schedule, own, startsOn } = changing;
  const withRules = own.find(({ tournament }) => tournament.rules.id === schedule.ruleSet)!;
  const settings = {
    ...pick(schedule, ['name', 'games', ...ARRANGEMENTS]),
    rules: withRules.tournament.rules,
  };
  const dates = scheduleDates(rrule, startsOn, season.endsOn);
  const free = await withoutMovedAway(db, season, schedule.name, dates);
  const wanted = plan.planDays(season, stored, free, settings);
  const others = differenceBy(own, wanted, ({ tournament }) => tournament.id);
  const leftOut = others.map((listed) => plan.dropping(listed, startsOn, usual));
  return [...wanted, ...leftOut].map((step) => replacingRule(step, rrule, startsOn));
}
