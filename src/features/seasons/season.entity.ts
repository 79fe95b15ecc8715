import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { ShieldRule } from '../../domain/ranking/shield';

@Entity('seasons')
export class Season {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') clubId!: string;
  @Column('text') name!: string;
  @Column('date') startsOn!: string;
  @Column('date') endsOn!: string;
  @Column('jsonb') shield!: ShieldRule;
}
