import { BoardWinnerDto, NightDto, UnderRulesDto } from '../records/records.dto';

export class RecordHolderDto extends BoardWinnerDto {
  rank!: number;
  /** Not rounded. */
  figure!: number;
  /** The games that the figure rests on, for a total or an average. */
  games!: number | null;
  /** Where it was set, for a record of one game or one night. */
  night!: NightDto | null;
}

export class AllTimeRecordDto {
  /** A best night is the best average game in one tournament, before any cut, since lengths differ. */
  kind!:
    | 'most-shields'
    | 'most-trophies'
    | 'most-wins'
    | 'most-nights'
    | 'best-game'
    | 'best-night'
    | 'best-average'
    | 'most-baluts';

  /** For an average: the games that it takes to be listed. */
  leastGames!: number | null;
  /** Those ranked third or better, each once. A tie that would make more than ten is left out. */
  holders!: RecordHolderDto[];
}

export class RecordsUnderRulesDto extends UnderRulesDto {
  records!: AllTimeRecordDto[];
}

/** Only closed tournaments count, and a record that nobody holds is left out. */
export class AllTimeRecordsDto {
  nights!: number;
  games!: number;
  players!: number;
  /** The first tournament's date. */
  since!: string | null;
  /** The counts, which hold under any rules. */
  overall!: AllTimeRecordDto[];
  /** The scores, for each rule set apart, the most played first. */
  byRules!: RecordsUnderRulesDto[];
}
