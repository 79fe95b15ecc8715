import { union } from 'es-toolkit';
import { MoreThanOrEqual } from 'typeorm';
import { whatsOn } from '../../../domain/calendar/whats-on';
import { leadersOf, levelGroups, withRanks } from '../../../domain/ranking/ranks';
import type { Db } from '../../../platform/database/database';
import { loadSeason } from '../../seasons/season-store';
import type { Season } from '../../seasons/season.entity';
import { toSummaryDto } from '../../tournaments/tournament-answers';
import { Tournament } from '../../tournaments/tournament.entity';
import { rankSeason, type RankedShield, type ShieldPlace } from '../club-history/ranked-shield';
import { isSettled, rankTournament } from '../club-history/ranked-tournament';
import type { Selection } from '../standings/reading';
import type { ResultsReader } from '../standings/results-reader';
import { findShieldTournaments } from '../standings/shield-standings';
import { selectLastPlayed, selectLatestSeason } from './history.queries';
import type { ClubHomeDto, ShieldLeadersDto } from './nights.dto';
import { podiumOf } from './outcomes';

const LAST_LEADER = 5;

interface HomeSelection extends Selection {
  coming: Pick<ClubHomeDto, 'today' | 'next' | 'cancelled'>;
  lastId: string | null;
  season: Season | null;
  shieldIds: string[];
}

/** A member's first page, so it reads one season and one night, and waits for no whole history. */
export async function loadHome(
  reader: ResultsReader,
  clubId: string,
  today: string,
): Promise<ClubHomeDto> {
  const { coming, lastId, season, shieldIds, tournaments } = await reader.tournaments(
    clubId,
    (db) => selectHome(db, clubId, today),
    rankTournament,
  );
  const byId = new Map(tournaments.map((each) => [each.summary.id, each]));
  const counted = shieldIds.map((id) => byId.get(id)!).filter(isSettled);
  return {
    ...coming,
    last: lastId === null ? null : podiumOf(byId.get(lastId)!),
    shield: season && toLeadersDto(await rankSeason(season, counted), today),
  };
}

async function selectHome(db: Db, clubId: string, today: string): Promise<HomeSelection> {
  const [last] = await selectLastPlayed(db, { clubId });
  const [latest] = await selectLatestSeason(db, { clubId, today });
  const counting = latest ? await findShieldTournaments(db, { seasonId: latest.id }) : [];
  const shieldIds = counting.map(({ id }) => id);
  return {
    coming: await loadComing(db, clubId, today),
    lastId: last?.id ?? null,
    season: latest ? await loadSeason(db, latest.id) : null,
    shieldIds,
    tournamentIds: union(shieldIds, last ? [last.id] : []),
  };
}

async function loadComing(db: Db, clubId: string, today: string): Promise<HomeSelection['coming']> {
  const fromToday = MoreThanOrEqual(today);
  const unended = await db.find(Tournament, {
    where: [
      { clubId, date: fromToday },
      { clubId, endsOn: fromToday },
    ],
    order: { date: 'ASC', createdAt: 'ASC', id: 'ASC' },
  });
  return whatsOn(unended.map(toSummaryDto), today);
}

function toLeadersDto(shield: RankedShield, today: string): ShieldLeadersDto {
  const { season, tournaments } = shield;
  return {
    seasonId: season.id,
    season: season.name,
    shield: season.shield,
    decided: season.endsOn < today,
    nights: tournaments.length,
    leaders: shieldLeadersOf(shield).map(({ games, ...leader }) => leader),
  };
}

function shieldLeadersOf({ places, ranked }: RankedShield): ShieldPlace[] {
  const table = [...places.values()];
  const field = ranked > 0 ? table.slice(0, ranked) : table;
  const byValue = withRanks(
    levelGroups(
      field.map(({ value }) => ({ value })),
      (a, b) => b.value - a.value,
    ),
  );
  return field.slice(0, leadersOf(byValue, LAST_LEADER).length);
}
