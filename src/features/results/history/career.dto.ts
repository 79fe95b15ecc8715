import { NamedPlayerDto } from '../../players/players.dto';
import { ShieldRuleDto } from '../../seasons/seasons.dto';
import { AwayPlacingDto } from '../../tournaments/away/away.dto';
import { UnderRulesDto } from '../records/records.dto';
import { AttendanceDto, GameResultDto } from '../standings/standings.dto';

export class ShieldPlaceDto {
  seasonId!: string;
  season!: string;
  shield!: ShieldRuleDto;
  /** False until the season's last day has passed. */
  decided!: boolean;
  /** Null for a player who has not played enough. */
  rank!: number | null;
  /** How many players have a rank. */
  ranked!: number;
  value!: number;
  events!: number;
  needs!: AttendanceDto | null;
}

/** A line of the honours board that names the player, or their team. */
export class WonTrophyDto {
  /** Null for the Shield, which is listed once it is decided. */
  trophy!: string | null;
  year!: number;
  /** The season's name, or what was typed for a past winner. */
  label!: string | null;
  seasonId!: string | null;
  tournamentId!: string | null;
  /** Where it was won by the player's team. */
  team!: string | null;
  /** The host, where it was won away. */
  awayAt?: string;
}

export class PlayedAwayDto {
  host!: string;
  /** The player's own place in the hosts' standings, if it is recorded. */
  own!: AwayPlacingDto | null;
  /** That of their team, or else of the whole club. */
  shared!: AwayPlacingDto | null;
}

export class PlayedCardDto extends GameResultDto {
  /** The same for those who sat at one table. Null for an imported card. */
  padId!: string | null;
}

export class PlayedNightDto extends UnderRulesDto {
  tournamentId!: string;
  tournament!: string;
  date!: string;
  /** While it is open, the rank may still change. */
  state!: 'open' | 'closed';
  trophy!: string | null;
  /** The same, throughout the club, for rules that score alike. */
  scoring!: string;
  rank!: number;
  turnout!: number;
  /** For an away match. The rank and the turnout are then among our own players, and win nothing. */
  away?: PlayedAwayDto;
  team!: string | null;
  teamRank!: number | null;
  /** In all stages. */
  games!: number;
  /** The stage reached, such as "Final". Null where there is no cut. */
  stageName!: string | null;
  /** The first game in the result: later than 1 after a cut that carries no scores. */
  countsFrom!: number;
  /** The sum of the penalties and bonuses in the result. */
  adjustment!: number;
  /** Of the stage reached, as are the points. */
  score!: number;
  /** Null where score ranks. */
  points!: number | null;
  cards!: PlayedCardDto[];
}

export class CareerDto extends NamedPlayerDto {
  /** Each season whose table lists the player, the latest first. */
  shields!: ShieldPlaceDto[];
  /** The latest first. */
  trophies!: WonTrophyDto[];
  /** Each tournament in which the player has a card that counts, the latest first. */
  nights!: PlayedNightDto[];
}
