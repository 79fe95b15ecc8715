import type { ContenderKind } from '../../../domain/ranking/stages';
import type { Measure } from '../../../domain/rules/rule-set';
import * as is from '../../../platform/http/fields';
import { Field, Optional } from '../../../platform/http/fields';
import { ShieldRuleDto } from '../../seasons/seasons.dto';
import { CutDto } from '../../tournaments/tournaments.dto';
import { AwayResultDto } from '../away/away-result.dto';

export class ResultDto {
  score!: number;
  /** Null where score ranks. */
  points!: number | null;
}

export class GameResultDto extends ResultDto {
  game!: number;
  /** More than 1 for an imported total that stands for several games. */
  games!: number;
}

export class StageResultDto extends ResultDto {
  /** The games that make it, with those that are carried. */
  games!: number;
  /** The sum of the penalties and bonuses in it. */
  adjustment!: number;
}

/** Its score and points are those of the stage reached, with penalties and bonuses. */
export class PlacingDto extends ResultDto {
  rank!: number;
  /** The stage reached: 0 for the games before the first cut. A stage counts from its first card. */
  stage!: number;
  /** The result in each stage up to that one. */
  stages!: StageResultDto[];
  /** The sum of the penalties and bonuses in the result. */
  adjustment!: number;
  /** Whether a throw-off settled the rank. */
  byThrowOff!: boolean;
}

export class PlayerStandingDto extends PlacingDto {
  playerId!: string;
  name!: string;
  guest!: boolean;
  team!: string | null;
  club!: string | null;
  /** The club's categories that the player was in at this tournament. */
  categoryIds!: string[];
  /** In all stages. */
  games!: number;
  /** Null where any of the player's cards is a total alone. */
  baluts!: number | null;
  cards!: GameResultDto[];
}

export class RunningTotalDto extends ResultDto {
  game!: number;
}

export class TeamStandingDto extends PlacingDto {
  team!: string;
  playerIds!: string[];
  /** The total of its cards after each game. It starts again where scores are not carried. */
  running!: RunningTotalDto[];
}

export class ClubStandingDto extends ResultDto {
  rank!: number;
  club!: string;
  players!: number;
  games!: number;
  /** A game's score or points. It ranks, since clubs send different numbers of players. */
  average!: number;
}

/** Its lists hold players' ids or teams' names, the best first. */
export class CutLineDto extends CutDto {
  /** Of the stage after the cut: `played` from its first card. */
  state!: 'open' | 'drawn' | 'played';
  /** Those in the next stage. While it is open, those who have qualified. */
  through!: string[];
  /** Those whom the standings now put through for certain. */
  qualified!: string[];
  /** Those who are level for the places that are left. */
  tied!: string[];
  /** Those who have withdrawn, and would otherwise have qualified or tied. */
  goneHome!: string[];
  /** While it is `drawn`: those who were given a seat, or left in one, without having qualified. */
  wildCards?: string[];
}

export class AdjustmentDto {
  id!: string;
  playerId!: string;
  /** It counts wherever this game does. */
  game!: number;
  /** In what ranks. A penalty is below zero. */
  amount!: number;
  reason!: string;
}

export class StandingsDto {
  /** For an away match. The ranks are then among our own players, and win nothing. */
  awayResult?: AwayResultDto;
  /** What ranks. Equal points are split by score. */
  measure!: Measure;
  standings!: PlayerStandingDto[];
  /** How many of a team's cards count in each game. */
  teamSize!: number | null;
  teams!: TeamStandingDto[];
  clubs!: ClubStandingDto[];
  cutsBy!: ContenderKind;
  /** One for each cut that play has come to. */
  lines!: CutLineDto[];
  /** The penalties and bonuses of those who are listed, in the order given. */
  adjustments!: AdjustmentDto[];
}

export class AttendanceDto {
  events!: number;
  games!: number;
}

export class ShieldEventDto {
  tournamentId!: string;
  games!: number;
  /** What the event is worth, by the season's method. */
  value!: number;
  /** False where `bestOf` leaves it out. */
  counted!: boolean;
}

export class ShieldRowDto extends AttendanceDto {
  /** Null for a player who has not played enough. */
  rank!: number | null;
  playerId!: string;
  name!: string;
  /** Not rounded. Ranks come from the exact fraction. */
  value!: number;
  /** Places gained through the latest tournament; null unless ranked both before and after it. */
  movement!: number | null;
  /** What an unranked player has still to play. */
  needs!: AttendanceDto | null;
  results!: ShieldEventDto[];
}

export class ShieldNightDto {
  id!: string;
  name!: string;
  date!: string;
}

export class CategoryQueryDto {
  /** The id of one of the club's categories, for its own Shield. */
  @Optional() @Field(is.id) category?: string;
}

export class ShieldDto {
  shield!: ShieldRuleDto;
  /** What a player must have played to be ranked. */
  qualification!: AttendanceDto;
  /** Those that count, by date. */
  tournaments!: ShieldNightDto[];
  standings!: ShieldRowDto[];
  /** The categories that any of these players was in, at any of these tournaments. */
  categoryIds!: string[];
}

export class RaceStageDto {
  /** Null while the player is not ranked. */
  rank!: number | null;
  /**
   * The rank, or else where the value would put the player among those who are ranked, or among
   * everybody while nobody is. Null before the player's first event.
   */
  place!: number | null;
  /** Null before the player's first event. */
  value!: number | null;
}

export class RunnerDto {
  playerId!: string;
  name!: string;
  /** One for each of the race's tournaments. */
  stages!: RaceStageDto[];
}

export class RaceDto {
  /** By date. Of a season with more than 30, an even choice that ends with the latest. */
  tournaments!: ShieldNightDto[];
  /** In their present order. */
  players!: RunnerDto[];
}
