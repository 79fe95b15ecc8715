import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('players')
export class Player {
  @PrimaryColumn('uuid') id!: string;
  /** Null only while its import is on its way in or out, when nothing else reads it. */
  @Column('uuid', { nullable: true }) clubId!: string;
  /** The import that made it, and whose undoing removes it. */
  @Column('uuid', { nullable: true }) importId!: string | null;
  @Column('text') name!: string;
  @Column('text') nameKey!: string;
  @Column('text') searchKey!: string;
  /** Former names, and spellings from the club's sheets, by which an import knows the player. */
  @Column('text', { array: true }) otherNames!: string[];
  @Column('text', { nullable: true }) memberNo!: string | null;
  @Column('text', { nullable: true }) email!: string | null;
  @Column('boolean') guest!: boolean;
  /** Keeps them out of lists of names. No result depends on it. LEFT is a word of SQL's own. */
  @Column('boolean', { name: 'has_left' }) left!: boolean;
  @Column('uuid', { array: true }) categoryIds!: string[];
  /** Those that they were in when the club removed them, for when one is brought back. */
  @Column('uuid', { array: true }) removedCategoryIds!: string[];
  @Column('uuid', { nullable: true }) accountId!: string | null;
  /** A merged record is kept, hidden, for the log, and for its member number. */
  @Column('uuid', { nullable: true }) mergedInto!: string | null;
  @Column('boolean') anonymised!: boolean;
  /** Keyed hashes of the names and member numbers that anonymising has erased. */
  @Column('text', { array: true }) fingerprints!: string[];
}
