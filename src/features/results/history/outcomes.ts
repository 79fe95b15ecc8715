import { pick } from 'es-toolkit';
import { leadersOf } from '../../../domain/ranking/ranks';
import {
  isFirst,
  type PlayerPlace,
  type RankedTournament,
} from '../club-history/ranked-tournament';
import type { NightOutcomeDto, PlayerPlaceDto, PodiumDto } from './nights.dto';

const LAST_ON_THE_PODIUM = 3;

export function outcomeOf({ summary, rules, players, teams }: RankedTournament): NightOutcomeDto {
  const isClosed = summary.state === 'closed';
  return {
    ...summary,
    measure: rules.measure,
    turnout: isClosed ? players.length : null,
    winners: isClosed ? players.filter(isFirst).map(toPlaceDto) : [],
    winningTeams: isClosed ? teams.filter(isFirst) : [],
  };
}

export function podiumOf({ summary, rules, players, teams }: RankedTournament): PodiumDto {
  return {
    ...summary,
    measure: rules.measure,
    turnout: players.length,
    players: leadersOf(players, LAST_ON_THE_PODIUM).map(toPlaceDto),
    teams: leadersOf(teams, LAST_ON_THE_PODIUM),
  };
}

function toPlaceDto(place: PlayerPlace): PlayerPlaceDto {
  return pick(place, ['rank', 'playerId', 'name', 'score', 'points', 'stageName']);
}
