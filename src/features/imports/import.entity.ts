import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { CountsDto } from './imports.dto';

export type FilledField = 'memberNo' | 'email' | 'guest';

/** What an import changed in records that were there before it, so that undoing can put it back. */
export interface Undoing {
  tournaments: { id: string; games: number; wasOpen: boolean }[];
  players: { id: string; fields: FilledField[] }[];
}

@Entity('imports')
export class Import {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') clubId!: string;
  @Column('text') kind!: 'players' | 'results';
  /** Only a `stored` import shows in the club. The others are on their way in, or out. */
  @Column('text') state!: 'staging' | 'stored' | 'discarding';
  @Column('timestamptz') at!: Date;
  @Column('jsonb') created!: CountsDto;
  @Column('jsonb') undoing!: Undoing;
}
