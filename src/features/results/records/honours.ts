import { groupBy, union } from 'es-toolkit';
import { IsNull, Not } from 'typeorm';
import { rankShield } from '../../../domain/ranking/shield';
import type { Db } from '../../../platform/database/database';
import { inSlices } from '../../../platform/threads/in-slices';
import { nameKey } from '../../players/name-keys';
import { Season } from '../../seasons/season.entity';
import { resultsOf, type PlayedTournament } from '../../tournaments/play/results';
import { Tournament } from '../../tournaments/tournament.entity';
import { loadPastWinners, type NamedPastWinner } from '../past-winners/past-winner-store';
import type { ResultsReader, Selection } from '../standings/results-reader';
import {
  findShieldTournaments,
  namesIn,
  toCountedTournament,
  wasPlayed,
  type CountedSeason,
} from '../standings/shield-standings';
import { boardsOf } from './boards';
import type { HonoursDto, ShieldYearDto, TrophyDto, TrophyYearDto } from './records.dto';

const yearOf = (date: string): number => Number(date.slice(0, 4));
const isFirst = ({ rank }: { rank: number | null }): boolean => rank === 1;

interface Honoured extends Selection {
  seasons: Season[];
  shieldTournaments: Pick<Tournament, 'id' | 'seasonId'>[];
  /** The latest first. */
  trophyIds: string[];
  pastWinners: NamedPastWinner[];
}

type Award = TrophyYearDto & { trophy: string };

export async function loadHonours(
  reader: ResultsReader,
  clubId: string,
  today: string,
): Promise<HonoursDto> {
  const { seasons, shieldTournaments, trophyIds, pastWinners, tournaments } =
    await reader.tournaments(
      clubId,
      (db) => selectHonoured(db, clubId),
      (played) => ({ counted: toCountedTournament(played), award: awardOf(played) }),
    );
  const byId = new Map(
    tournaments.map((tournament) => [tournament.counted.tournamentId, tournament]),
  );
  const bySeason = groupBy(shieldTournaments, ({ seasonId }) => seasonId!);
  const shields: ShieldYearDto[] = [];
  for (const season of seasons) {
    const own = (bySeason[season.id] ?? []).map(({ id }) => byId.get(id)!.counted);
    shields.push(await shieldYearOf({ season, tournaments: own.filter(wasPlayed) }, today));
  }
  const won = shields.filter(({ winners }) => winners.length > 0);
  const trophies = byTrophy(trophyIds.flatMap((id) => byId.get(id)!.award ?? []));
  return { boards: boardsOf(won, trophies, pastWinners), shields: won, trophies };
}

async function selectHonoured(db: Db, clubId: string): Promise<Honoured> {
  const seasons = await db.find(Season, {
    where: { clubId },
    order: { endsOn: 'DESC', id: 'ASC' },
  });
  const shieldTournaments = await findShieldTournaments(db, { clubId, seasonId: Not(IsNull()) });
  const trophyTournaments = await db.find(Tournament, {
    select: { id: true },
    where: { clubId, trophy: Not(IsNull()), closedAt: Not(IsNull()) },
    order: { date: 'DESC', id: 'ASC' },
  });
  const trophyIds = trophyTournaments.map(({ id }) => id);
  const shieldIds = shieldTournaments.map(({ id }) => id);
  return {
    seasons,
    shieldTournaments,
    trophyIds,
    pastWinners: await loadPastWinners(db, clubId),
    tournamentIds: union(shieldIds, trophyIds),
  };
}

async function shieldYearOf(
  { season, tournaments }: CountedSeason,
  today: string,
): Promise<ShieldYearDto> {
  const names = namesIn(tournaments);
  const leaders = (await inSlices(rankShield(season.shield, tournaments))).filter(isFirst);
  return {
    year: yearOf(season.endsOn),
    seasonId: season.id,
    season: season.name,
    decided: season.endsOn < today,
    winners: leaders.map(({ playerId }) => ({ playerId, name: names.get(playerId)! })),
  };
}

function awardOf(played: PlayedTournament): Award | null {
  const { id, date, trophy } = played.tournament;
  if (trophy === null || played.cards.length === 0) return null;
  const { players, teams } = resultsOf(played);
  const names = new Map(played.cards.map(({ playerId, name }) => [playerId, name]));
  return {
    trophy,
    year: yearOf(date),
    date,
    tournamentId: id,
    winners: players
      .filter(isFirst)
      .map(({ playerId }) => ({ playerId, name: names.get(playerId)! })),
    teams: teams.filter(isFirst).map(({ team }) => team),
  };
}

function byTrophy(awards: Award[]): TrophyDto[] {
  const trophies = new Map<string, TrophyDto>();
  for (const { trophy, ...year } of awards) {
    const key = nameKey(trophy);
    if (!trophies.has(key)) trophies.set(key, { trophy, years: [] });
    trophies.get(key)!.years.push(year);
  }
  return [...trophies.values()].sort((a, b) => a.trophy.localeCompare(b.trophy, 'en'));
}
