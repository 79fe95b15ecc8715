import { groupBy } from 'es-toolkit';
import { Between, IsNull, Not } from 'typeorm';
import type { Db } from '../../../platform/database/database';
import { nameKey } from '../../players/name-keys';
import type { Season } from '../../seasons/season.entity';
import { selectStatesOfPlay } from '../play/play.queries';
import { Tournament } from '../tournament.entity';
import { commonest, usualArrangements } from './arrangements';
import type { ScheduleSummaryDto } from './schedule.dto';

// A schedule is those tournaments of a season that were scheduled under one name.

const DATE_LENGTH = 'YYYY-MM-DD'.length;

export interface SeasonTournament {
  tournament: Tournament;
  hasBegun: boolean;
  isPlayed: boolean;
  entries: number;
  signUps: number;
}

/** What `scheduledAs` holds. */
export function slotOf({ name, date }: { name: string; date: string }): string {
  return `${date} ${nameKey(name)}`;
}

export function dateOfSlot(slot: string): string {
  return slot.slice(0, DATE_LENGTH);
}

export function renamedSlot(slot: string, name: string): string {
  return slotOf({ name, date: dateOfSlot(slot) });
}

/** The key of its schedule's name. One that has left its season is on no schedule. */
export function scheduleOf({
  tournament: { scheduledAs, seasonId },
}: SeasonTournament): string | null {
  return seasonId && scheduledAs && scheduledAs.slice(DATE_LENGTH + 1);
}

/** The season's tournaments, and those in its dates that have no season, by date. */
export async function loadTournaments(db: Db, season: Season): Promise<SeasonTournament[]> {
  const { id: seasonId, clubId, startsOn, endsOn } = season;
  const tournaments = await db.find(Tournament, {
    where: [{ seasonId }, { clubId, seasonId: IsNull(), date: Between(startsOn, endsOn) }],
    order: { date: 'ASC', createdAt: 'ASC' },
  });
  const ids = tournaments.map(({ id }) => id);
  const states = await selectStatesOfPlay(db, { tournamentIds: ids });
  const byId = new Map(states.map((state) => [state.id, state]));

  return tournaments.map((tournament) => {
    const { isDrawn, isPlayed: hasCards, hasPayments, entries, signUps } = byId.get(tournament.id)!;
    const isPlayed = hasCards || tournament.closedAt !== null;
    return { tournament, hasBegun: isPlayed || isDrawn || hasPayments, isPlayed, entries, signUps };
  });
}

/** Leaves out the days whose tournament was moved beyond the season, so that none is made again. */
export async function withoutMovedAway(
  db: Db,
  { clubId, startsOn, endsOn }: Season,
  name: string,
  dates: string[],
): Promise<string[]> {
  const beyond = await db.find(Tournament, {
    select: { id: true, scheduledAs: true },
    where: { clubId, scheduledAs: Not(IsNull()), date: Not(Between(startsOn, endsOn)) },
  });
  const slots = new Set(beyond.map(({ scheduledAs }) => scheduledAs));
  return dates.filter((date) => !slots.has(slotOf({ name, date })));
}

export function isToPlay({ hasBegun, tournament }: SeasonTournament): boolean {
  return !hasBegun && !tournament.cancelled;
}

/** The schedules that still have a tournament to play. */
export function summarise(listedTournaments: SeasonTournament[]): ScheduleSummaryDto[] {
  const unplayed = listedTournaments.filter((listed) => scheduleOf(listed) && isToPlay(listed));
  const schedules = groupBy(unplayed, (listed) => `named ${scheduleOf(listed)}`);
  return Object.values(schedules).map((own) => {
    const key = scheduleOf(own[0]!)!;
    const tournaments = own.map(({ tournament }) => tournament);
    return {
      name: tournaments.find(({ name }) => nameKey(name) === key)?.name ?? key,
      unplayed: own.length,
      firstDate: tournaments[0]!.date,
      lastDate: tournaments.at(-1)!.date,
      games: commonest(tournaments.map(({ games }) => games)),
      ruleSet: commonest(tournaments.map(({ rules }) => rules.id)),
      ...usualArrangements(tournaments),
    };
  });
}
