import type { Measure } from '../../domain/rules/rule-set';
import { ShieldRuleDto } from '../seasons/seasons.dto';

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

export class PlayerStandingDto extends ResultDto {
  rank!: number;
  playerId!: string;
  name!: string;
  guest!: boolean;
  games!: number;
  /** Null where only totals are known. */
  baluts!: number | null;
  cards!: GameResultDto[];
}

export class StandingsDto {
  /** What ranks. Equal points are split by score. */
  measure!: Measure;
  standings!: PlayerStandingDto[];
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

export class ShieldDto {
  shield!: ShieldRuleDto;
  /** What a player must have played to be ranked. */
  qualification!: AttendanceDto;
  /** Those that count, by date. */
  tournaments!: ShieldNightDto[];
  standings!: ShieldRowDto[];
}
