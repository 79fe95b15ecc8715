import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Boxes } from '../../../domain/rules/card';

/** A player's result in one game, as it counts now. It comes from a pad or from an import. */
@Entity('cards')
export class StoredCard {
  @PrimaryColumn('uuid') tournamentId!: string;
  @PrimaryColumn('uuid') playerId!: string;
  @PrimaryColumn('smallint') game!: number;
  @Column('uuid', { nullable: true }) padId!: string | null;
  @Column('uuid', { nullable: true }) importId!: string | null;
  /** `pending` until its pad is finished and confirmed. */
  @Column('text') status!: 'counted' | 'absent' | 'retired' | 'pending';
  /** More than 1 for an imported total that stands for several games. */
  @Column('smallint') games!: number;
  @Column('integer', { nullable: true }) score!: number | null;
  @Column('integer', { nullable: true }) points!: number | null;
  @Column('smallint', { nullable: true }) baluts!: number | null;
  @Column('jsonb', { nullable: true }) boxes!: Boxes | null;
}
