import { nameKey } from '../../players/name-keys';
import type { NamedPlayerDto } from '../../players/players.dto';
import type { ClubHistory } from '../club-history/club-histories';
import { isFirst, isSettled, type RankedTournament } from '../club-history/ranked-tournament';
import { otherClubsWinning, winnersOf } from '../club-history/winners';
import { boardsOf } from './boards';
import type { HonoursDto, ShieldYearDto, TrophyDto, TrophyYearDto } from './records.dto';

type Award = TrophyYearDto & { trophy: string };

const yearOf = (date: string): number => Number(date.slice(0, 4));
const named = ({ playerId, name }: NamedPlayerDto): NamedPlayerDto => ({ playerId, name });

/** Every player's career is read off the same board. */
const madeFor = new WeakMap<ClubHistory, HonoursDto>();

export function honoursOf(history: ClubHistory): HonoursDto {
  if (!madeFor.has(history)) madeFor.set(history, makeHonours(history));
  return madeFor.get(history)!;
}

function makeHonours(history: ClubHistory): HonoursDto {
  const shields = shieldYearsOf(history).filter(({ winners }) => winners.length > 0);
  const awards = history.tournaments.filter(isOnTheBoard).flatMap((each) => awardOf(each) ?? []);
  const trophies = byTrophy(awards.reverse());
  return { boards: boardsOf(shields, trophies, history.pastWinners), shields, trophies };
}

function shieldYearsOf({ shields, today }: ClubHistory): ShieldYearDto[] {
  return shields.map(({ season, places }) => ({
    year: yearOf(season.endsOn),
    seasonId: season.id,
    season: season.name,
    decided: season.endsOn < today,
    winners: [...places.values()].filter(isFirst).map(named),
  }));
}

/** An away match needs no card for it. */
function isOnTheBoard(tournament: RankedTournament): boolean {
  return tournament.awayResult ? tournament.summary.state === 'closed' : isSettled(tournament);
}

function awardOf(tournament: RankedTournament): Award | null {
  const { id, date, trophy } = tournament.summary;
  if (trophy === null) return null;
  const { players, teams } = winnersOf(tournament);
  const otherClubs = otherClubsWinning(tournament);
  return {
    trophy,
    year: yearOf(date),
    date,
    tournamentId: id,
    winners: players.map(named),
    teams,
    ...(otherClubs.length > 0 && { otherClubs }),
    awayResult: tournament.awayResult,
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
