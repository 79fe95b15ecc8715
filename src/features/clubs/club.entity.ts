import { Column, Entity, PrimaryColumn } from 'typeorm';

export const VISIBILITIES = ['members', 'public'] as const;

/** Its versions are left out on purpose: only ClubWrites raises them. */
@Entity('clubs')
export class Club {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') slug!: string;
  @Column('text') name!: string;
  @Column('text') timeZone!: string;
  @Column('text') visibility!: (typeof VISIBILITIES)[number];
  @Column('smallint') wallHigh!: number;
  @Column('smallint') wallLow!: number;
}
