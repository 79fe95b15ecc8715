import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A change of category in past tournaments. The entries that it changed bear its id. */
@Entity('backdatings')
export class Backdating {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') clubId!: string;
  /** The club's, at the time. It gives their order. */
  @Column('bigint') version!: number;
  @Column('uuid') categoryId!: string;
  @Column('boolean') inCategory!: boolean;
  @Column('date') since!: string;
  @Column('date') until!: string;
  @Column('integer') players!: number;
  @Column('integer') tournaments!: number;
}
