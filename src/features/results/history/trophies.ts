import { nameKey } from '../../players/name-keys';
import type { ClubHistory } from '../club-history/club-histories';
import { winnersOf } from '../club-history/winners';
import { trophyKey } from '../past-winners/trophy-names';
import { honoursOf } from '../records/honours';
import type { BoardLineDto, BoardWinnerDto } from '../records/records.dto';
import type { WonTrophyDto } from './career.dto';

export interface Win extends BoardWinnerDto {
  guest: boolean;
  /** The day that it was decided, as far as that is known. */
  day: string;
  won: WonTrophyDto;
}

type Winner = Pick<Win, 'playerId' | 'name' | 'guest'> & Pick<WonTrophyDto, 'team'>;

/** Each winner on each decided line of the honours board, the latest first. */
export function winsOf(history: ClubHistory): Win[] {
  const lastDays = new Map(history.shields.map(({ season }) => [season.id, season.endsOn]));
  const wins: Win[] = [];
  for (const { trophy, lines } of honoursOf(history).boards) {
    for (const line of lines.filter(({ decided }) => decided)) {
      const { year, seasonId, tournamentId } = line;
      const day = line.date ?? (seasonId ? lastDays.get(seasonId)! : String(year));
      const label = line.season ?? line.label;
      const won = { trophy, year, label, seasonId, tournamentId, awayAt: line.awayResult?.host };
      for (const { team, ...winner } of winnersOn(line, history)) {
        wins.push({ ...winner, day, won: { ...won, team } });
      }
    }
  }
  return wins.sort((a, b) => Number(a.day < b.day) - Number(a.day > b.day));
}

/**
 * A past winner who is linked to no player can be a team. It is taken for one where a team has
 * played under that name, or where teams play for that trophy.
 */
export function winsOfPeople(history: ClubHistory): Win[] {
  const teamEvents = history.tournaments.filter(({ teams }) => teams.length > 0);
  const names = new Set(teamEvents.flatMap(({ teams }) => teams.map(({ team }) => team)));
  const teamKeys = new Set([...names].map(nameKey));
  const teamTrophies = new Set(teamEvents.map(({ summary }) => trophyKey(summary.trophy)));
  return winsOf(history).filter(({ playerId, name, won: { trophy } }) => {
    if (playerId !== null || trophy === null) return true;
    return !teamTrophies.has(trophyKey(trophy)) && !teamKeys.has(nameKey(name));
  });
}

/** A team's trophy is each of its players', and one who also came first has still won it once. */
function winnersOn({ tournamentId, winners }: BoardLineDto, { byId }: ClubHistory): Winner[] {
  if (tournamentId === null) {
    return winners.map((winner) => ({ ...winner, guest: false, team: null }));
  }
  const { players, sharers } = winnersOf(byId.get(tournamentId)!);
  // One who won both ways is listed once, with their team.
  const byPlayer = new Map([...players, ...sharers].map((winner) => [winner.playerId, winner]));
  return [...byPlayer.values()];
}
