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
  tables!: MovedTableDto[];
}
