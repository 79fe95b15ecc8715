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
  @Column('text', { nullable: true }) memberNo!: string | null;
  @Column('text', { nullable: true }) email!: string | null;
  @Column('boolean') guest!: boolean;
  @Column('uuid', { nullable: true }) accountId!: string | null;
  /** A merged record is kept, hidden, as another name of the player that it points to. */
  @Column('uuid', { nullable: true }) mergedInto!: string | null;
  @Column('boolean') anonymised!: boolean;
  /** Keyed hashes of an anonymised player's names and member numbers. */
  @Column('text', { array: true }) fingerprints!: string[];
}
