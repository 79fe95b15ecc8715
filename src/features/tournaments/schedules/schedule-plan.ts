import { isEqual, sortBy, uniqBy } from 'es-toolkit';
import type { RuleSet } from '../../../domain/rules/rule-set';
import { nameKey } from '../../players/name-keys';
import type { Season } from '../../seasons/season.entity';
import { newTournament } from '../tournament-store';
import type { Tournament } from '../tournament.entity';
import type { ScheduledNightDto } from './schedule.dto';
import { renamedSlot, slotOf, type SeasonTournament } from './season-tournaments';

/** What becomes of one tournament. Its `tournament` is as it is to be. */
export interface ScheduleStep extends SeasonTournament {
  outcome: ScheduledNightDto['outcome'];
  before: Tournament | null;
}

export interface ScheduleSettings {
  name: string;
  rules: RuleSet;
  games: number;
}

/** A step for each day. A tournament that the calendar has under that name already is never doubled. */
export function planDays(
  season: Season,
  tournaments: SeasonTournament[],
  dates: string[],
  settings: ScheduleSettings,
): ScheduleStep[] {
  const { id: seasonId, clubId } = season;
  const inSeasonLast = sortBy(tournaments, [
    ({ tournament }) => Number(tournament.seasonId !== null),
  ]);
  const asScheduled = new Map(
    inSeasonLast.map((listed) => [listed.tournament.scheduledAs, listed]),
  );
  const asNow = new Map(inSeasonLast.map((listed) => [slotOf(listed.tournament), listed]));

  const steps = dates.map((date): ScheduleStep => {
    const slot = slotOf({ name: settings.name, date });
    const matches = [asScheduled.get(slot), asNow.get(slot)];
    const listed = matches.find((match) => match?.tournament.seasonId) ?? matches[0] ?? matches[1];
    if (!listed) {
      const tournament = newTournament({ ...settings, clubId, seasonId, date, scheduledAs: slot });
      return { outcome: 'added', tournament, before: null, hasBegun: false, entries: 0 };
    }
    const before = listed.tournament;
    const tournament = { ...before, seasonId, scheduledAs: before.scheduledAs ?? slot };
    return { ...listed, outcome: before.seasonId ? 'kept' : 'joined', tournament, before };
  });
  return uniqBy(steps, ({ tournament }) => tournament.id);
}

export function keeping(listed: SeasonTournament): ScheduleStep {
  return { ...listed, outcome: 'kept', before: listed.tournament };
}

export function removing(listed: SeasonTournament): ScheduleStep {
  return { ...keeping(listed), outcome: listed.hasBegun ? 'kept' : 'removed' };
}

/** Sets what is given. A tournament that was given a name of its own keeps that. */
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

/** Played and earlier tournaments follow too, under their own names, so that it stays one schedule. */
export function movingToSchedule(step: ScheduleStep, name: string): ScheduleStep {
  const scheduledAs = renamedSlot(step.tournament.scheduledAs!, name);
  return { ...step, tournament: { ...step.tournament, scheduledAs } };
}

export function differsFrom(
  { games, rules }: ScheduleSettings,
  { tournament }: SeasonTournament,
): boolean {
  return tournament.games !== games || tournament.rules.id !== rules.id;
}

/** A pad that has been started outlasts neither its tournament nor its rules. */
export function endsLineUps({ outcome, before, tournament }: ScheduleStep): boolean {
  return outcome === 'removed' || (before !== null && before.rules.id !== tournament.rules.id);
}
