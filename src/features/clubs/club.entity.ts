import { Column, Entity, PrimaryColumn, type ColumnOptions } from 'typeorm';

export const VISIBILITIES = ['members', 'public'] as const;

export const MOST_CATEGORIES = 12;
/** With those that are removed. */
export const MOST_CATEGORIES_KEPT = 50;

/** Of players, such as Ladies or Novices. */
export interface Category {
  id: string;
  name: string;
  /** It is kept for the tournaments that had it, and to be brought back. */
  removed: boolean;
}

/** The database gives these their first values, and only their own statements change them. */
const neverSaved = (): ColumnOptions => ({ insert: false, update: false });

@Entity('clubs')
export class Club {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') slug!: string;
  @Column('text') name!: string;
  @Column('text') timeZone!: string;
  @Column('text') visibility!: (typeof VISIBILITIES)[number];
  @Column('smallint') wallHigh!: number;
  @Column('smallint') wallLow!: number;
  /** A secretary has found the standard Jackpot's minimums and stakes on the club's own score card. */
  @Column('boolean') jackpotChecked!: boolean;
  /** A hash of its picture in `crests`. */
  @Column('text', { nullable: true }) crest!: string | null;
  @Column('jsonb') categories!: Category[];
  /** Rises with each change. */
  @Column('bigint', neverSaved()) version!: number;
  /** Rises with each change that can show in a table of results. */
  @Column('bigint', neverSaved()) resultsVersion!: number;
  /** The secret of its anonymised players' fingerprints. */
  @Column('uuid', neverSaved()) fingerprintKey!: string;
  @Column('integer', neverSaved()) lastAnonymousNo!: number;
}
