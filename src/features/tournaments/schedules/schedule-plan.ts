import { isEqual, pick, sortBy, uniqBy } from 'es-toolkit';
import type { RuleSet } from '../../../domain/rules/rule-set';
import { nameKey } from '../../players/name-keys';
import type { Season } from '../../seasons/season.entity';
import { newTournament } from '../tournament-store';
import type { Tournament } from '../tournament.entity';
import { givenArrangements, type Arrangements } from './arrangements';
import type { ScheduledNightDto } from './schedule.dto';
import { dateOfSlot, renamedSlot, slotOf, type SeasonTournament } from './season-tournaments';

/** What becomes of one tournament. Its `tournament` is as it is to be. */
export interface ScheduleStep extends SeasonTournament {
  outcome: ScheduledNightDto['outcome'];
  before: Tournament | null;
  keepsOwn?: boolean;
  keepsDay?: boolean;
}

export interface ScheduleSettings extends Partial<Arrangements> {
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
      return {
        outcome: 'added',
        tournament,
        before: null,
        hasBegun: false,
        isPlayed: false,
        entries: 0,
        signUps: 0,
      };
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

/**
 * For a tournament that a new rule, which applies from `startsOn`, has no day for. One that was
 * moved there from an earlier day is the old rule's. A cancelled one stays, and so holds its day.
 * So does one whose removal would lose what somebody has done.
 */
export function dropping(
  listed: SeasonTournament,
  startsOn: string,
  usual: Arrangements[],
): ScheduleStep {
  const { date, scheduledAs, cancelled } = listed.tournament;
  const isDue = date >= startsOn && dateOfSlot(scheduledAs!) >= startsOn;
  if (!isDue || cancelled || listed.isPlayed) return keeping(listed);
  return isUntouched(listed, usual) ? removing(listed) : { ...keeping(listed), keepsDay: true };
}

function isUntouched(listed: SeasonTournament, usual: Arrangements[]): boolean {
  const { date, scheduledAs, notes } = listed.tournament;
  const isMoved = date !== dateOfSlot(scheduledAs!);
  const hasOwnNotes = notes !== null && usual.every((each) => each.notes !== notes);
  const hasPeople = listed.signUps + listed.entries > 0;
  return !listed.hasBegun && !isMoved && !hasOwnNotes && !hasPeople;
}

/**
 * Sets what is given. A tournament that was given a name of its own keeps that, and so it does an
 * arrangement that is none of the `usual` ones. One that is only drawn or paid for still takes the
 * arrangements, or its players would be sent to the old venue.
 */
export function editing(
  step: ScheduleStep,
  scheduleName: string,
  usual: Arrangements[],
  edit: Partial<ScheduleSettings>,
): ScheduleStep {
  if (step.isPlayed || step.outcome === 'removed') return step;
  const was = step.tournament;
  const hasOwnName = nameKey(was.name) !== nameKey(scheduleName);
  const following = givenArrangements(edit).filter((field) =>
    usual.some((each) => each[field] === was[field]),
  );
  const untilBegun = {
    name: hasOwnName ? was.name : (edit.name ?? was.name),
    // Its cuts were chosen for its own number of games.
    games: was.cuts.length > 0 ? was.games : (edit.games ?? was.games),
    rules: edit.rules ?? was.rules,
  };
  const tournament = { ...was, ...pick(edit, following), ...(!step.hasBegun && untilBegun) };
  const isChanged = step.outcome === 'kept' && !isEqual(tournament, was);
  const keepsOwn = isArrangedOtherwise(edit, tournament);
  return { ...step, tournament, keepsOwn, outcome: isChanged ? 'changed' : step.outcome };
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

export function isArrangedOtherwise(
  settings: Partial<Arrangements>,
  tournament: Tournament,
): boolean {
  return givenArrangements(settings).some((field) => tournament[field] !== settings[field]);
}

/** A pad that has been started outlasts neither its tournament nor its rules. */
export function endsLineUps({ outcome, before, tournament }: ScheduleStep): boolean {
  return outcome === 'removed' || (before !== null && before.rules.id !== tournament.rules.id);
}
