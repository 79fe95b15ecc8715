import { groupBy, uniq } from 'es-toolkit';
import { nameKey } from '../../players/name-keys';
import { commonest, usualArrangements } from '../schedules/arrangements';
import type { ScheduleDto } from '../schedules/schedule.dto';
import type { Recurrence, Tournament } from '../tournament.entity';
import { inferRule } from './infer-rule';

const DATE_LENGTH = 'YYYY-MM-DD'.length;
/** Enough to outvote a night that was held elsewhere, and few enough to follow a lasting change. */
const LATEST_NIGHTS = 3;

export interface PastSchedule {
  settings: Omit<ScheduleDto, 'rrule' | 'startsOn'>;
  /** Null where none is stored, and the dates follow none. */
  recurrence: Recurrence | null;
  isInferred: boolean;
  lastDate: string;
  /** Its nights were made one by one, or imported. */
  isUnscheduled: boolean;
}

/** A season's tournaments under each name, by date. Nights made by hand or imported count too. */
export function byName(tournaments: Tournament[]): Tournament[][] {
  const recurring = tournaments.filter(({ scheduledAs, trophy }) => scheduledAs ?? !trophy);
  return Object.values(groupBy(recurring, (tournament) => `named ${keyOf(tournament)}`));
}

/** One for each rule that the tournaments of a name follow. */
export function pastSchedules(named: Tournament[]): PastSchedule[] {
  const ruled = named.filter(({ recurrence }) => recurrence);
  if (ruled.length > 0) {
    const standing = ruled.filter(({ recurrence }) => !recurrence!.isRemoved);
    const byRule = groupBy(standing, ({ recurrence }) => recurrence!.from + recurrence!.rrule);
    return Object.values(byRule).map((own) => describe(own, own[0]!.recurrence, false));
  }
  const recurrence = inferRule(uniq(named.map(plannedDate)).sort());
  const inferred = describe(named, recurrence, true);
  return recurrence || !inferred.isUnscheduled ? [inferred] : [];
}

function describe(
  own: Tournament[],
  recurrence: Recurrence | null,
  isInferred: boolean,
): PastSchedule {
  const held = own.filter(({ cancelled }) => !cancelled);
  const latestFirst = (held.length > 0 ? held : own).slice(-LATEST_NIGHTS).reverse();
  const settings = {
    name: (own.findLast((each) => nameKey(each.name) === keyOf(each)) ?? own[0]!).name,
    games: commonest(latestFirst.map(({ games }) => games)),
    ruleSet: commonest(latestFirst.map(({ rules }) => rules.id)),
    ...usualArrangements(latestFirst),
  };
  const isUnscheduled = own.every(({ scheduledAs }) => !scheduledAs);
  return { settings, recurrence, isInferred, isUnscheduled, lastDate: own.at(-1)!.date };
}

function keyOf({ scheduledAs, name }: Tournament): string {
  return scheduledAs?.slice(DATE_LENGTH + 1) ?? nameKey(name);
}

/** The day that it had before it was moved. */
function plannedDate({ scheduledAs, date }: Tournament): string {
  return scheduledAs?.slice(0, DATE_LENGTH) ?? date;
}
