import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import { forEachInSlices } from '../../../platform/threads/in-slices';
import { loadClub } from '../../clubs/club-store';
import { dayInWords } from '../../clubs/day-in-words';
import { todayAt } from '../../clubs/today';
import type { ClubAccess } from '../../identity/access/club-access';
import { daysAfter } from '../../identity/credentials/tokens';
import { loadSeason } from '../../seasons/season-store';
import { recurrenceInWords } from '../schedules/recurrence-in-words';
import { scheduleDates } from '../schedules/schedule-dates';
import { Tournament } from '../tournament.entity';
import { carryRule, type Period } from './carry-rule';
import type {
  NextPeriodQueryDto,
  NextScheduleDto,
  NextSchedulePageDto,
} from './next-schedules.dto';
import { byName, pastSchedules, type PastSchedule } from './past-schedules';

const LONGEST_BREAK_DAYS = 70;

@Injectable()
export class NextSchedulesService {
  constructor(private readonly database: Database) {}

  async list(
    access: ClubAccess,
    seasonId: string,
    query: NextPeriodQueryDto,
  ): Promise<NextSchedulePageDto> {
    const { db } = this.database;
    const last = await loadSeason(db, seasonId);
    const next = periodAfter(last, query);
    const today = todayAt(await loadClub(db, access));
    const tournaments = await db.find(Tournament, {
      where: { seasonId },
      order: { date: 'ASC', createdAt: 'ASC' },
    });

    const schedules: PastSchedule[] = [];
    await forEachInSlices(byName(tournaments), (named) => schedules.push(...pastSchedules(named)));
    const items: NextScheduleDto[] = [];
    await forEachInSlices(schedules, (past) => items.push(carry(past, last, next, today)));
    return { items, next: null };
  }
}

function periodAfter(last: Period, query: NextPeriodQueryDto): Period {
  const { startsOn = later(last.endsOn, 1), endsOn = later(startsOn, 364) } = query;
  if (endsOn >= startsOn) return { startsOn, endsOn };
  throw Problem.invalidField('endsOn', `The season cannot end before ${dayInWords(startsOn)}.`);
}

function carry(past: PastSchedule, last: Period, next: Period, today: string): NextScheduleDto {
  const { settings, recurrence, isInferred, isUnscheduled, lastDate } = past;
  const plain = { name: settings.name, isInferred, schedule: null, dates: [], stoppedOn: null };
  if (!recurrence) return { ...plain, repeats: null };
  try {
    const earliest = today <= next.endsOn ? today : next.startsOn;
    const { rrule, dates } = carryRule(recurrence, last, next, earliest);
    if (dates.length === 0) return { ...plain, repeats: recurrenceInWords(recurrence.rrule) };

    const ranOutOn = scheduleDates(recurrence.rrule, recurrence.from, last.endsOn).at(-1)!;
    // Nights that are made one by one are not yet there for the rest of a running season.
    const dueUntil = isUnscheduled && today < ranOutOn ? today : ranOutOn;
    return {
      ...plain,
      schedule: { ...settings, rrule, startsOn: dates[0]! },
      repeats: recurrenceInWords(rrule),
      dates,
      stoppedOn: later(lastDate, LONGEST_BREAK_DAYS) < dueUntil ? lastDate : null,
    };
  } catch (error) {
    // A rule that gives no day, or too many, must not keep the other schedules back.
    if (error instanceof Problem) return { ...plain, repeats: recurrenceInWords(recurrence.rrule) };
    throw error;
  }
}

function later(date: string, days: number): string {
  return daysAfter(new Date(date), days).toISOString().slice(0, 10);
}
