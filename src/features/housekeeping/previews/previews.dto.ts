export class PlacingDto {
  /** Null for one who has not qualified for the Shield. */
  rank!: number | null;
  /** What ranks: a total, or an average. */
  figure!: number;
}

export class MovedRowDto {
  name!: string;
  /** Null where they are not listed. */
  before!: PlacingDto | null;
  after!: PlacingDto | null;
}

export class MovedTableDto {
  kind!: 'players' | 'teams' | 'clubs' | 'shield';
  /** For a Shield, the name of its season. */
  season!: string | null;
  /** Those whose rank or figure would change, the best first. */
  rows!: MovedRowDto[];
}

export class PadPlaceDto {
  game!: number;
  table!: number;
}

/** Its lists hold the names of players or teams. */
export class MovedLineDto {
  /** The stage after the cut, as it stands in a sentence: "the Final". */
  stage!: string;
  /** That stage has its seats already, which stay until it is drawn again. */
  drawn!: boolean;
  /** Those who would come to qualify. */
  through!: string[];
  /** Those who would come to be level at the line. */
  tied!: string[];
  /** Those who would no longer be either. */
  out!: string[];
}

export class MovedPrizeDto {
  name!: string;
  /** The names of the players or teams who have it. */
  before!: string[];
  after!: string[];
}

/** What an act would do to results. Where the lists are empty and the pairs are equal, nothing. */
export class PreviewDto {
  /** How many of the tournament's cards count. */
  cardsBefore!: number;
  cardsAfter!: number;
  /** Pads that are being played, or await confirmation, and would never come to count. */
  pendingPadsCut!: PadPlaceDto[];
  /** The trophy under which it stands on the honours board. */
  trophyBefore!: string | null;
  trophyAfter!: string | null;
  /** The cuts at which others would go on. A stage that has been played keeps its players. */
  lines!: MovedLineDto[];
  /** The prizes that would change hands. */
  prizes!: MovedPrizeDto[];
  tables!: MovedTableDto[];
}
