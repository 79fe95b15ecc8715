import { ApiProperty } from '@nestjs/swagger';
import { Allow as LeftToTheRules } from 'class-validator';
import { MOST_AT_A_TABLE } from '../../../domain/rules/rule-set';
import type { BreakdownLine } from '../../../domain/rules/scores/breakdown';
import * as is from '../../../platform/http/fields';
import { Field, NestedList, Optional } from '../../../platform/http/fields';

/** Each row's boxes. A scratch is 0. */
export class BoxesDto {
  fours!: number[];
  fives!: number[];
  sixes!: number[];
  straight!: number[];
  house!: number[];
  choice!: number[];
  balut!: number[];
}

/** A jackpot that is left out, or 0, was not played. */
export class JackpotsDto {
  fours?: number;
  fives?: number;
  sixes?: number;
  straight?: number;
  house?: number;
  choice?: number;
  balut?: number;
}

// The rules engine checks the figures, so that it can report all of a pad's faults together.
export class WrittenFiguresDto {
  @LeftToTheRules() @ApiProperty({ type: BoxesDto }) boxes?: unknown;
  /** The sum on the paper: checked against the boxes, or standing for them. */
  @LeftToTheRules() @ApiProperty({ type: 'integer' }) total?: unknown;
  /** Where points rank: checked against the boxes, or needed beside a total alone. */
  @LeftToTheRules() @ApiProperty({ type: 'integer' }) points?: unknown;
  @LeftToTheRules() @ApiProperty({ type: 'integer' }) guess?: unknown;
  @LeftToTheRules() @ApiProperty({ type: JackpotsDto }) jackpots?: unknown;
  /** A seated player who did not play. */
  @Optional() @Field(is.flag) absent?: boolean;
  /** A player who left in mid-game. Their boxes may stop short. */
  @Optional() @Field(is.flag) retired?: boolean;
}

export class TrialCardDto extends WrittenFiguresDto {
  @Optional() @Field(is.text()) playerId?: string;
}

export class TrialPadDto {
  @NestedList(TrialCardDto, 1, MOST_AT_A_TABLE) cards!: TrialCardDto[];
}

export class BreakdownLineDto {
  line!: BreakdownLine['line'];
  score!: number | null;
  points!: number | null;
  detail!: string;
}

export class ScoredFiguresDto {
  boxes?: BoxesDto;
  jackpots?: JackpotsDto;
  guess?: number;
  /** On a card that has only its total. */
  total?: number;
  absent?: boolean;
  retired?: boolean;
  /** Null for an absent player. */
  score!: number | null;
  /** Null where score ranks, and until the pad is finished. */
  points!: number | null;
  /** Null where the boxes are not known. */
  baluts!: number | null;
  /** The place at the table, once the pad is finished. */
  rank!: number | null;
  /** Adds up to the score, and to the points. */
  breakdown!: BreakdownLineDto[];
}

export class ScoredTrialCardDto extends ScoredFiguresDto {
  playerId?: string;
}

export class ScoredTrialDto {
  cards!: ScoredTrialCardDto[];
}
