import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { RememberedColumn } from '../layout/settings';

@Entity('remembered_columns')
export class RememberedColumns {
  @PrimaryColumn('uuid') clubId!: string;
  /** The latest first. */
  @Column('jsonb') columns!: RememberedColumn[];
}
