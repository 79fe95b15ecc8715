import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('entries')
export class Entry {
  @PrimaryColumn('uuid') tournamentId!: string;
  @PrimaryColumn('uuid') playerId!: string;
  /** Copied on entry, so that a guest who later joins does not change past Shields. */
  @Column('boolean') guest!: boolean;
  /** Copied on entry too. They follow the roster only until the tournament is past. */
  @Column('uuid', { array: true }) categoryIds!: string[];
  /** The backdatings that have changed `categoryIds`, so that each can be taken back. */
  @Column('uuid', { array: true }) backdatingIds!: string[];
  @Column('text', { nullable: true }) team!: string | null;
  @Column('text', { nullable: true }) club!: string | null;
  @Column('smallint') fromGame!: number;
  @Column('smallint', { nullable: true }) lastGame!: number | null;
  @Column('smallint', { nullable: true }) keepsTable!: number | null;
  @Column('uuid', { array: true }) apartFrom!: string[];
  /** The import that made it, and whose undoing removes it. */
  @Column('uuid', { nullable: true }) importId!: string | null;
}

export type EntryKey = Pick<Entry, 'tournamentId' | 'playerId'>;
