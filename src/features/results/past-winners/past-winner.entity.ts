import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One name on the old honours board. Joint winners have a row each. */
@Entity('past_winners')
export class PastWinner {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') clubId!: string;
  /** Of a season, the year in which it ends. */
  @Column('smallint') year!: number;
  /** A season or a date, where more than the year was typed. */
  @Column('text', { nullable: true }) label!: string | null;
  /** Null for the Shield. */
  @Column('text', { nullable: true }) trophy!: string | null;
  /** As it was typed. While it is linked, the player's own name shows in its place. */
  @Column('text') name!: string;
  @Column('uuid', { nullable: true }) playerId!: string | null;
  /** The import that made it, and whose undoing removes it unless it is `edited`. */
  @Column('uuid', { nullable: true }) importId!: string | null;
  /** A keyed hash of the file's row, so that the same file does not undo a correction. */
  @Column('text', { nullable: true }) importedAs!: string | null;
  @Column('boolean') edited!: boolean;
}
