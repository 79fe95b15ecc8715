import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { PlayerCard } from '../../../domain/rules/card';
import type { Play } from '../../../domain/rules/play/live-pad';

/** A table's pad for one game, as it stands. */
@Entity('pads')
export class Pad {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') tournamentId!: string;
  @Column('smallint') game!: number;
  @Column('smallint', { name: 'table_number' }) table!: number;
  @Column('integer') revision!: number;
  @Column('text') state!: 'playing' | 'finished' | 'void';
  @Column('text', { nullable: true }) scorer!: string | null;
  @Column('jsonb') cards!: PlayerCard[];
  /** Null on a pad that was sent whole. Otherwise its cards follow from this. */
  @Column('jsonb', { nullable: true }) play!: Play | null;
  /** A table's link wrote on it, and the tournament wants such pads confirmed. */
  @Column('boolean') unconfirmed!: boolean;
}
