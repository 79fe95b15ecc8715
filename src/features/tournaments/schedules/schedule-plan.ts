import { isEqual, sortBy, uniqBy } from 'es-toolkit';
import type { RuleSet } from '../../../domain/rules/rule-set';
import { nameKey } from '../../players/name-keys';
import type { Season } from '../../seasons/season.entity';
import { newTournament } from '../tournament-store';
import type { Tournament } from '../tournament.entity';
import type { ScheduledNightDto } from './schedule.dto';
import { renamedSlot, slotOf, type Night } from './season-tournaments';

/** What becomes of one night. Its `tournament` is as it is to be. */
export interface ScheduleStep extends Night {
  outcome: ScheduledNightDto['outcome'];
  before: Tournament | null;
}

export interface ScheduleSettings {
  name: string;
  rules: RuleSet;
  games: number;
}

/** A step for each day. A night that the calendar has under that name already is never doubled. */
export function planDays(
  season: Season,
  nights: Night[],
  dates: string[],
  settings: ScheduleSettings,
): ScheduleStep[] {
  const { id: seasonId, clubId } = season;
  const inSeasonLast = sortBy(nights, [({ tournament }) => Number(tournament.seasonId !== null)]);
  const asScheduled = new Map(inSeasonLast.map((night) => [night.tournament.scheduledAs, night]));
  const asNow = new Map(inSeasonLast.map((night) => [slotOf(night.tournament), night]));

  const steps = dates.map((date): ScheduleStep => {
    const slot = slotOf({ name: settings.name, date });
    const matches = [asScheduled.get(slot), asNow.get(slot)];
    const night = matches.find((match) => match?.tournament.seasonId) ?? matches[0] ?? matches[1];
    if (!night) {
      const tournament = newTournament({ ...settings, clubId, seasonId, date, scheduledAs: slot });
      return { outcome: 'added', tournament, before: null, hasBegun: false, entries: 0 };
    }
    const before = night.tournament;
    const tournament = { ...before, seasonId, scheduledAs: before.scheduledAs ?? slot };
    return { ...night, outcome: before.seasonId ? 'kept' : 'joined', tournament, before };
  });
  return uniqBy(steps, ({ tournament }) => tournament.id);
}

export function keeping(night: Night): ScheduleStep {
  return { ...night, outcome: 'kept', before: night.tournament };
}

export function removing(night: Night): ScheduleStep {
  return { ...keeping(night), outcome: night.hasBegun ? 'kept' : 'removed' };
}

/** Sets what is given. A night that was given a name of its own keeps that. */
export function editing(
  step: ScheduleStep,
  scheduleName: string,
  edit: Partial<ScheduleSettings>,
): ScheduleStep {
  if (step.hasBegun || step.outcome === 'removed') return step;
  const was = step.tournament;
  const hasOwnName = nameKey(was.name) !== nameKey(scheduleName);
  const tournament = {
    ...was,
    name: hasOwnName ? was.name : (edit.name ?? was.name),
    games: edit.games ?? was.games,
    rules: edit.rules ?? was.rules,
  };
  const isChanged = step.outcome === 'kept' && !isEqual(tournament, was);
  return { ...step, tournament, outcome: isChanged ? 'changed' : step.outcome };
}

/** Played and earlier nights follow too, under their own names, so that it stays one schedule. */
export function movingToSchedule(step: ScheduleStep, name: string): ScheduleStep {
  const scheduledAs = renamedSlot(step.tournament.scheduledAs!, name);
  return { ...step, tournament: { ...step.tournament, scheduledAs } };
}

export function differsFrom({ games, rules }: ScheduleSettings, { tournament }: Night): boolean {
  return tournament.games !== games || tournament.rules.id !== rules.id;
}

/** A pad that has been started outlasts neither its night nor its rules. */
export function endsLineUps({ outcome, before, tournament }: ScheduleStep): boolean {
  return outcome === 'removed' || (before !== null && before.rules.id !== tournament.rules.id);
}
