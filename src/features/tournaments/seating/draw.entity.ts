import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { DrawMethod } from '../../../domain/seating/request';
import type { GameSeatingDto } from './seating.dto';

/** All that a draw sets, from `fromGame` on. */
export interface DrawFromGame {
  fromGame: number;
  method: DrawMethod | null;
  calledGame: number | null;
  seating: GameSeatingDto[];
  firstDraw: GameSeatingDto[];
  wildCards?: string[];
  /** The games after which there was a cut, when these seats were in place. */
  cutsAfter?: number[];
}

/** What is known of a tournament's draw, apart from its seats. */
@Entity('draws')
export class Draw {
  @PrimaryColumn('uuid') tournamentId!: string;
  /** Of the latest draw. Null where the seats were all given by hand. */
  @Column('text', { nullable: true }) method!: DrawMethod | null;
  /** The game that the room has been told to sit down to. */
  @Column('smallint', { nullable: true }) calledGame!: number | null;
  /** Those whom the secretary has put into the next stage, whatever the standings say. */
  @Column('uuid', { array: true }) wildCards!: string[];
  /** What the latest draw took the place of. */
  @Column('jsonb', { nullable: true }) replaced!: DrawFromGame | null;
}
