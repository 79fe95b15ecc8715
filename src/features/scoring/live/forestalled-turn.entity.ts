import { Entity, PrimaryColumn } from 'typeorm';

/** A turn that was undone before it arrived. The revisions know all the others. */
@Entity('forestalled_turns')
export class ForestalledTurn {
  @PrimaryColumn('uuid') padId!: string;
  @PrimaryColumn('text') turnId!: string;
}
