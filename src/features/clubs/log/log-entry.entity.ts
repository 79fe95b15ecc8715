import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Action } from './actions';
import type { Person } from './person';

/** Those of a change's parameters in which somebody can be named. */
export interface LoggedParameters {
  name?: string;
  season?: string;
  tournament?: string;
  trophy?: string;
  member?: Person;
}

@Entity('log_entries')
export class LogEntry {
  @PrimaryColumn('uuid') clubId!: string;
  @PrimaryColumn('bigint') version!: number;
  @Column('timestamptz') at!: Date;
  @Column('uuid', { nullable: true }) byAccountId!: string | null;
  @Column('text') byName!: string;
  @Column('text') action!: Action;
  /** What its sentence is made from. */
  @Column('jsonb') parameters!: LoggedParameters;
  /** Only in an entry of release 0.1.0, which stored the sentence itself. */
  @Column('text', { nullable: true }) summary!: string | null;
  @Column('uuid', { nullable: true }) tournamentId!: string | null;
  @Column('smallint', { nullable: true }) game!: number | null;
  @Column('smallint', { nullable: true }) tableNumber!: number | null;
  @Column('uuid', { array: true }) playerIds!: string[];
  @Column('jsonb', { nullable: true }) details!: object | null;
  @Column('boolean') changesResults!: boolean;
}
