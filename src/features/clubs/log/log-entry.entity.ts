import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('log_entries')
export class LogEntry {
  @PrimaryColumn('uuid') clubId!: string;
  @PrimaryColumn('bigint') version!: number;
  @Column('timestamptz') at!: Date;
  @Column('text') byName!: string;
  @Column('text') action!: string;
  @Column('text') summary!: string;
  @Column('uuid', { nullable: true }) tournamentId!: string | null;
  @Column('smallint', { nullable: true }) game!: number | null;
  @Column('smallint', { nullable: true }) tableNumber!: number | null;
  @Column('uuid', { array: true }) playerIds!: string[];
  @Column('jsonb', { nullable: true }) details!: object | null;
  @Column('boolean') changesResults!: boolean;
}
