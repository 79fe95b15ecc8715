import { pick } from 'es-toolkit';
import { winnersAmong } from '../../../domain/ranking/away';
import { leadersOf } from '../../../domain/ranking/ranks';
import { type PlayerPlace, type RankedTournament } from '../club-history/ranked-tournament';
import type { NightOutcomeDto, PlayerPlaceDto, PodiumDto } from './nights.dto';

const LAST_ON_THE_PODIUM = 3;

export function outcomeOf({
  summary,
  rules,
  players,
  teams,
  awayResult,
}: RankedTournament): NightOutcomeDto {
  const isClosed = summary.state === 'closed';
  return {
    ...summary,
    measure: rules.measure,
    turnout: isClosed ? players.length : null,
    winners: isClosed ? winnersAmong(summary, players).map(toPlaceDto) : [],
    winningTeams: isClosed ? winnersAmong(summary, teams) : [],
    awayResult,
  };
}

export function podiumOf({
  summary,
  rules,
  players,
  teams,
  awayResult,
}: RankedTournament): PodiumDto {
  return {
    ...summary,
    measure: rules.measure,
    turnout: players.length,
    players: awayResult ? [] : leadersOf(players, LAST_ON_THE_PODIUM).map(toPlaceDto),
    teams: awayResult ? [] : leadersOf(teams, LAST_ON_THE_PODIUM),
    awayResult,
  };
}

function toPlaceDto(place: PlayerPlace): PlayerPlaceDto {
  return pick(place, ['rank', 'playerId', 'name', 'score', 'points', 'stageName', 'byThrowOff']);
}
