import { groupBy, maxBy } from 'es-toolkit';
import { Between, IsNull } from 'typeorm';
import type { Db } from '../../../platform/database/database';
import { nameKey } from '../../players/name-keys';
import type { Season } from '../../seasons/season.entity';
import { selectStatesOfPlay } from '../play/play.queries';
import { Tournament } from '../tournament.entity';
import type { ScheduleSummaryDto } from './schedule.dto';

// A schedule is those tournaments of a season that were scheduled under one name.

const DATE_LENGTH = 'YYYY-MM-DD'.length;

export interface SeasonTournament {
  tournament: Tournament;
  hasBegun: boolean;
  entries: number;
}

/** What `scheduledAs` holds. */
export function slotOf({ name, date }: { name: string; date: string }): string {
  return `${date} ${nameKey(name)}`;
}

export function renamedSlot(slot: string, name: string): string {
  return slotOf({ name, date: slot.slice(0, DATE_LENGTH) });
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
    const { isDrawn, isPlayed, entries } = byId.get(tournament.id)!;
    const hasBegun = isDrawn || tournament.closedAt !== null || isPlayed;
    return { tournament, hasBegun, entries };
  });
}

/** The schedules that still have a tournament to play. */
export function summarise(listedTournaments: SeasonTournament[]): ScheduleSummaryDto[] {
  const unplayed = listedTournaments.filter((listed) => scheduleOf(listed) && !listed.hasBegun);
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
    };
  });
}

function commonest<Value extends string | number>(values: Value[]): Value {
  const alike = Object.values(groupBy(values, String));
  return maxBy(alike, (group) => group.length)![0]!;
}
