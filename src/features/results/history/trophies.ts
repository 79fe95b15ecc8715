import type { ClubHistory } from '../club-history/club-histories';
import { isFirst } from '../club-history/ranked-tournament';
import { honoursOf } from '../records/honours';
import type { BoardLineDto } from '../records/records.dto';
import type { WonTrophyDto } from './career.dto';

export interface Win {
  playerId: string;
  name: string;
  guest: boolean;
  /** The day that it was decided, as far as that is known. */
  day: string;
  won: WonTrophyDto;
}

type Winner = Pick<Win, 'playerId' | 'name' | 'guest'> & Pick<WonTrophyDto, 'team'>;

/** Each player on each decided line of the honours board, the latest first. */
export function winsOf(history: ClubHistory): Win[] {
  const lastDays = new Map(history.shields.map(({ season }) => [season.id, season.endsOn]));
  const wins: Win[] = [];
  for (const { trophy, lines } of honoursOf(history).boards) {
    for (const line of lines.filter(({ decided }) => decided)) {
      const { year, seasonId, tournamentId } = line;
      const day = line.date ?? (seasonId ? lastDays.get(seasonId)! : String(year));
      const label = line.season ?? line.label;
      for (const { team, ...winner } of winnersOn(line, history)) {
        wins.push({ ...winner, day, won: { trophy, year, label, seasonId, tournamentId, team } });
      }
    }
  }
  return wins.sort((a, b) => Number(a.day < b.day) - Number(a.day > b.day));
}

/** A team's trophy is each of its players', and one who also came first has still won it once. */
function winnersOn({ tournamentId, winners }: BoardLineDto, { byId }: ClubHistory): Winner[] {
  if (tournamentId === null) {
    return winners.flatMap(({ playerId, name }) =>
      playerId === null ? [] : [{ playerId, name, guest: false, team: null }],
    );
  }
  const { players, teams } = byId.get(tournamentId)!;
  const inWinningTeam = new Set(teams.filter(isFirst).flatMap(({ playerIds }) => playerIds));
  return players
    .filter((place) => isFirst(place) || inWinningTeam.has(place.playerId))
    .map(({ playerId, name, guest, team }) => {
      return { playerId, name, guest, team: inWinningTeam.has(playerId) ? team : null };
    });
}
