import { Column, Entity, PrimaryColumn } from 'typeorm';

export const VISIBILITIES = ['members', 'public'] as const;

/** The database gives these their first values, and only their own statements change them. */
const NEVER_SAVED = { insert: false, update: false };

@Entity('clubs')
export class Club {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') slug!: string;
  @Column('text') name!: string;
  @Column('text') timeZone!: string;
  @Column('text') visibility!: (typeof VISIBILITIES)[number];
  @Column('smallint') wallHigh!: number;
  @Column('smallint') wallLow!: number;
  /** Rises with each change. */
  @Column('bigint', { ...NEVER_SAVED }) version!: number;
  /** Rises with each change that can show in a table of results. */
  @Column('bigint', { ...NEVER_SAVED }) resultsVersion!: number;
  /** The secret of its anonymised players' fingerprints. */
  @Column('uuid', { ...NEVER_SAVED }) fingerprintKey!: string;
  @Column('integer', { ...NEVER_SAVED }) lastAnonymousNo!: number;
}
