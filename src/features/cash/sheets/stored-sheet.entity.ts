import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { CashTerms } from '../../../domain/cash/terms';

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
}
