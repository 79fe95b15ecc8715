import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { ShieldRule } from '../../domain/ranking/shield';

@Entity('seasons')
export class Season {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') clubId!: string;
  /** The import that made it, and whose undoing removes it. An edit makes it the club's own. */
  @Column('uuid', { nullable: true }) importId!: string | null;
  @Column('text') name!: string;
  @Column('date') startsOn!: string;
  @Column('date') endsOn!: string;
  @Column('jsonb') shield!: ShieldRule;
}
