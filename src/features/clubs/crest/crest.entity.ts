import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('crests')
export class Crest {
  @PrimaryColumn('uuid') clubId!: string;
  @Column('bytea') png!: Buffer;
}
