import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('players')
export class Player {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') clubId!: string;
  @Column('text') name!: string;
  @Column('text') nameKey!: string;
  @Column('text') searchKey!: string;
  @Column('text', { nullable: true }) memberNo!: string | null;
  @Column('text', { nullable: true }) email!: string | null;
  @Column('boolean') guest!: boolean;
}
