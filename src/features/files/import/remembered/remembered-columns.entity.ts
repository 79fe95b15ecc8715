import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { RememberedColumn } from '../layout/settings';

export interface StoredColumn extends RememberedColumn {
  /** The import that it was chosen for. */
  importId: string;
}

@Entity('remembered_columns')
export class RememberedColumns {
  @PrimaryColumn('uuid') clubId!: string;
  /** The latest first. */
  @Column('jsonb') columns!: StoredColumn[];
}
