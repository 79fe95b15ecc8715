import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { CashTerms } from '../../../domain/cash/terms';

/** What a night's sheet starts from. A club with no row has the cash sheet off. */
@Entity('cash_terms')
export class ClubTerms {
  @PrimaryColumn('uuid') clubId!: string;
  @Column('jsonb') terms!: CashTerms;
}
