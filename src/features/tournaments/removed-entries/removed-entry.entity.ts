import { Column, Entity, PrimaryColumn } from 'typeorm';

export interface KeptSeat {
  game: number;
  table: number;
  seat: number;
  /** How many the table was drawn for. */
  size: number;
}

/** An entry as it stood when it was removed, kept until the player is entered again. */
@Entity('removed_entries')
export class RemovedEntry {
  @PrimaryColumn('uuid') tournamentId!: string;
  @PrimaryColumn('uuid') playerId!: string;
  /** Null where it was as on the roster. */
  @Column('boolean', { nullable: true }) guest!: boolean | null;
  /** Null where they were as on the roster. */
  @Column('uuid', { array: true, nullable: true }) categoryIds!: string[] | null;
  @Column('text', { nullable: true }) team!: string | null;
  @Column('text', { nullable: true }) club!: string | null;
  @Column('smallint') fromGame!: number;
  @Column('smallint', { nullable: true }) lastGame!: number | null;
  @Column('smallint', { nullable: true }) keepsTable!: number | null;
  @Column('uuid', { array: true }) apartFrom!: string[];
  @Column('jsonb') seats!: KeptSeat[];
}
