import { uniqBy } from 'es-toolkit';
import { IsNull, LessThanOrEqual, MoreThan, MoreThanOrEqual } from 'typeorm';
import { namesOf, type NameOf } from '../../../domain/rules/namesakes';
import type { Db } from '../../../platform/database/database';
import { loadCrest } from '../../clubs/crest/crest-store';
import { todayAt } from '../../clubs/today';
import type { ClubAccess } from '../../identity/access/club-access';
import { loadPrizes } from '../../results/prizes/prize-list';
import type { PrizeDto } from '../../results/prizes/prizes.dto';
import type { ResultsReader } from '../../results/standings/results-reader';
import {
  findShieldTournaments,
  shieldOf,
  toCountedTournament,
  wasPlayed,
  type CountedSeason,
} from '../../results/standings/shield-standings';
import type { ShieldDto, StandingsDto } from '../../results/standings/standings.dto';
import { loadStandings } from '../../results/standings/tournament-standings';
import { loadSeason } from '../../seasons/season-store';
import { loadTournament } from '../../tournaments/tournament-store';
import { Tournament } from '../../tournaments/tournament.entity';

export interface SeasonSoFar {
  name: string;
  shield: ShieldDto;
  /** The Shield before this tournament, where it counts and leaves somebody unranked. */
  before: ShieldDto | null;
}

export interface SummarySources {
  tournament: Tournament;
  standings: StandingsDto;
  prizes: PrizeDto[];
  /** With its Shield as it stood after this tournament. */
  season: SeasonSoFar | null;
  next: Tournament | null;
  nameOf: NameOf;
  crest: Buffer | null;
}

/**
 * Readers of one audience get the same document. A table's link opens neither the Shield nor the
 * calendar of a club that is not public.
 */
export function audienceOf({ club, role }: ClubAccess): 'table' | 'club' {
  return role === 'table-link' && club.visibility !== 'public' ? 'table' : 'club';
}

export async function loadSummarySources(
  reader: ResultsReader,
  access: ClubAccess,
  id: string,
): Promise<SummarySources> {
  const { club } = access;
  const readsClub = audienceOf(access) === 'club';
  const { tournament, standings, prizes, season, next, tournaments } = await reader.tournaments(
    club.id,
    async (db) => {
      const tournament = await loadTournament(db, id);
      const seasonId = readsClub ? tournament.seasonId : null;
      return {
        tournament,
        standings: await loadStandings(db, id),
        prizes: (await loadPrizes(db, id)).prizes,
        next: readsClub ? await findNext(db, tournament, todayAt(club)) : null,
        season: seasonId ? await loadSeason(db, seasonId) : null,
        tournamentIds: seasonId ? await findCountedUpTo(db, seasonId, tournament) : [],
      };
    },
    toCountedTournament,
  );
  const soFar =
    season && (await rankSoFar({ season, tournaments: tournaments.filter(wasPlayed) }, id));
  const named = [
    ...standings.standings,
    ...prizes.flatMap(({ players }) => players),
    ...(soFar?.shield.standings ?? []),
  ];
  return {
    tournament,
    standings,
    prizes,
    next,
    season: soFar,
    // With no member numbers, since the document is made to be passed on outside the club.
    nameOf: namesOf(uniqBy(named, ({ playerId }) => playerId)),
    crest: await reader.snapshot(club.id, (db) => loadCrest(db, club.id)),
  };
}

async function rankSoFar({ season, tournaments }: CountedSeason, id: string): Promise<SeasonSoFar> {
  const shield = await shieldOf({ season, tournaments });
  const mayHaveDropouts =
    tournaments.at(-1)?.tournamentId === id && shield.standings.some(({ rank }) => rank === null);
  const before = mayHaveDropouts
    ? await shieldOf({ season, tournaments: tournaments.slice(0, -1) })
    : null;
  return { name: season.name, shield, before };
}

async function findCountedUpTo(db: Db, seasonId: string, last: Tournament): Promise<string[]> {
  const counted = await findShieldTournaments(db, { seasonId, date: LessThanOrEqual(last.date) });
  const ids = counted.map(({ id }) => id);
  // Another can follow it on the same day.
  return ids.includes(last.id) ? ids.slice(0, ids.indexOf(last.id) + 1) : ids;
}

/** The first tournament that is on, of a later day, and never of one that has passed. */
function findNext(db: Db, { clubId, date }: Tournament, today: string): Promise<Tournament | null> {
  return db.findOne(Tournament, {
    where: {
      clubId,
      closedAt: IsNull(),
      cancelled: false,
      date: date < today ? MoreThanOrEqual(today) : MoreThan(date),
    },
    order: {
      date: 'ASC',
      startsAt: { direction: 'ASC', nulls: 'FIRST' },
      createdAt: 'ASC',
      id: 'ASC',
    },
  });
}
