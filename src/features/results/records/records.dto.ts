import type { Row } from '../../../domain/rules/rows';
import type { Measure } from '../../../domain/rules/rule-set';
import { NamedPlayerDto } from '../../players/players.dto';
import { AwayResultDto } from '../away/away-result.dto';
import { ResultDto } from '../standings/standings.dto';

export class TrophyYearDto {
  year!: number;
  date!: string;
  tournamentId!: string;
  winners!: NamedPlayerDto[];
  teams!: string[];
  /** Where guests alone won it, the clubs that they played for. */
  otherClubs?: string[];
  /** For an away match. Its winners and teams are then only those of ours who came first. */
  awayResult?: AwayResultDto;
}

export class TrophyDto {
  trophy!: string;
  /** The latest first. */
  years!: TrophyYearDto[];
}

export class ShieldYearDto {
  /** The year in which the season ends. */
  year!: number;
  seasonId!: string;
  season!: string;
  /** False until the season's last day has passed: its winners are then only its leaders. */
  decided!: boolean;
  winners!: NamedPlayerDto[];
}

export class BoardWinnerDto {
  /** Null for a past winner who is linked to no player. */
  playerId!: string | null;
  name!: string;
}

/** A season's Shield, a tournament's trophy, or, with neither id, past winners who have no scores. */
export class BoardLineDto {
  /** Of a season, the year in which it ends. */
  year!: number;
  /** Past winners' season or date, where more than the year was typed. */
  label!: string | null;
  seasonId!: string | null;
  season!: string | null;
  tournamentId!: string | null;
  date!: string | null;
  /** False until a season's last day has passed: its winners are then only its leaders. */
  decided!: boolean;
  winners!: BoardWinnerDto[];
  teams!: string[];
  /** Where guests alone won it, the clubs that they played for. */
  otherClubs?: string[];
  /** For an away match. Its winners and teams are then only those of ours who came first. */
  awayResult?: AwayResultDto;
}

export class BoardDto {
  /** Null for the Shield. */
  trophy!: string | null;
  /** The latest first. */
  lines!: BoardLineDto[];
}

export class HonoursDto {
  /** The whole honours board, with the past winners: the Shield, and then each trophy by name. */
  boards!: BoardDto[];
  /** Only those that stored results give. */
  shields!: ShieldYearDto[];
  /** Only those that stored results give. */
  trophies!: TrophyDto[];
}

export class WallGameDto extends NamedPlayerDto {
  score!: number;
  date!: string;
  tournamentId!: string;
  tournament!: string;
  game!: number;
}

export class WallDto {
  wallHigh!: number;
  wallLow!: number;
  /** Whether the club has any single `stc` game. Without one, nothing could be on the Wall. */
  hasGames!: boolean;
  /** Single `stc` games of `wallHigh` or more, the highest first: 1,000 at most. */
  high!: WallGameDto[];
  /** Those of `wallLow` or less, the lowest first: 1,000 at most. */
  low!: WallGameDto[];
}

export class NightDto {
  tournamentId!: string;
  tournament!: string;
  date!: string;
}

export class BestGameDto extends ResultDto {
  tournamentId!: string;
  tournament!: string;
  date!: string;
}

export class RowRecordDto {
  row!: Row;
  /** Of one box, scratches included. */
  average!: number;
  /** From 0 to 1. */
  scratchRate!: number;
}

export class FormDto extends NightDto {
  games!: number;
  /** A game's score or points, whichever ranks. */
  average!: number;
}

export class UnderRulesDto {
  ruleSet!: string;
  ruleSetName!: string;
  measure!: Measure;
}

export class RecordDto extends UnderRulesDto {
  events!: number;
  games!: number;
  /** The average score of a game. */
  average!: number;
  averagePoints!: number | null;
  /** Null where only night totals are known. */
  best!: BestGameDto | null;
  /** The games that `best` is the best of: a night's total hides its own. */
  singleGames!: number;
  /** The games that tell of Baluts and rows. */
  gamesWithBoxes!: number;
  baluts!: number | null;
  rows!: RowRecordDto[];
  /** By date. */
  form!: FormDto[];
}

export class PlayerRecordsDto extends NamedPlayerDto {
  /** One for each rule set, the most played first. */
  records!: RecordDto[];
}

export class TallyDto {
  won!: number;
  level!: number;
  lost!: number;
}

export class MeetingsDto extends UnderRulesDto {
  /** Games at the same table. */
  games!: TallyDto;
  /** The nights that both played, by the stage reached and the result in it. */
  nights!: TallyDto;
}

export class HeadToHeadDto {
  player!: NamedPlayerDto;
  rival!: NamedPlayerDto;
  meetings!: MeetingsDto[];
}
