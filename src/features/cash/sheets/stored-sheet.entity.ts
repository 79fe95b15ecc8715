import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { FeesTaken } from '../../../domain/cash/cash-sheet';
import type { CashTerms } from '../../../domain/cash/terms';
import type { NamedWinners } from '../../../domain/cash/winners';

export interface PotFees extends FeesTaken {
  /** What working the pot out again replaced. It is kept until the next hand-over. */
  before?: FeesTaken;
}

export interface TinCount {
  float: number;
  counted: number;
  /** What should have been there at that moment. */
  expected: number;
}

/** What a night's sheet stores. Its prizes and rollovers are worked out when it is read. */
@Entity('cash_sheets')
export class StoredSheet {
  @PrimaryColumn('uuid') tournamentId!: string;
  /** Its own copy, so that changing the club's terms never rewrites the past. */
  @Column('jsonb') terms!: CashTerms;
  @Column('jsonb', { nullable: true }) tinCount!: TinCount | null;
  /** Null until prizes are handed over. */
  @Column('jsonb', { nullable: true }) potFees!: PotFees | null;
  @Column('jsonb', { default: {} }) namedWinners!: NamedWinners;
}
