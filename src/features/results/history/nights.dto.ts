import type { Measure } from '../../../domain/rules/rule-set';
import { ShieldRuleDto } from '../../seasons/seasons.dto';
import { TournamentSummaryDto } from '../../tournaments/tournaments.dto';
import { AwayResultDto } from '../away/away-result.dto';
import { AttendanceDto, ResultDto } from '../standings/standings.dto';

/** Its score and points are those of the stage reached, with penalties and bonuses. */
export class PlaceDto extends ResultDto {
  rank!: number;
  /** The stage reached, such as "Final". Null where there is no cut. */
  stageName!: string | null;
  /** Whether a throw-off settled the rank. */
  byThrowOff!: boolean;
}

export class PlayerPlaceDto extends PlaceDto {
  playerId!: string;
  name!: string;
}

export class TeamPlaceDto extends PlaceDto {
  team!: string;
  playerIds!: string[];
}

export class NightOutcomeDto extends TournamentSummaryDto {
  measure!: Measure;
  /** The players who have a card. Null until it is closed. */
  turnout!: number | null;
  /** All who share the first place. None until it is closed. */
  winners!: PlayerPlaceDto[];
  winningTeams!: TeamPlaceDto[];
  /** For an away match, in place of the winners. */
  awayResult?: AwayResultDto;
}

export class NightsDto {
  /** Every tournament of the club, the latest first. */
  nights!: NightOutcomeDto[];
}

export class PodiumDto extends TournamentSummaryDto {
  measure!: Measure;
  turnout!: number;
  /** Those ranked third or better. A tie below first that would make more than ten is left out. */
  players!: PlayerPlaceDto[];
  teams!: TeamPlaceDto[];
  /** For an away match, in place of the players and teams. */
  awayResult?: AwayResultDto;
}

export class ShieldLeaderDto {
  /** Null for a player who has not played enough. */
  rank!: number | null;
  playerId!: string;
  name!: string;
  value!: number;
  events!: number;
  movement!: number | null;
  needs!: AttendanceDto | null;
}

export class ShieldLeadersDto {
  seasonId!: string;
  season!: string;
  shield!: ShieldRuleDto;
  /** False until the season's last day has passed. */
  decided!: boolean;
  /** The tournaments that count so far. */
  nights!: number;
  /**
   * Those ranked fifth or better, or while nobody is ranked, those with the five best values. A tie
   * below first that would make more than ten is left out.
   */
  leaders!: ShieldLeaderDto[];
}

export class ClubHomeDto {
  /** The open tournaments whose days include today, in order of time. None is cancelled. */
  today!: TournamentSummaryDto[];
  /** The first open one that begins after today, and is not cancelled. */
  next!: TournamentSummaryDto | null;
  /** The first three that are cancelled, from today until the day of `next`. */
  cancelled!: TournamentSummaryDto[];
  /** The latest closed one that has a card, or a placing away. */
  last!: PodiumDto | null;
  /** Of the latest season that has begun and has a result. */
  shield!: ShieldLeadersDto | null;
}
