import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('seats')
export class DrawnSeat {
  @PrimaryColumn('uuid') tournamentId!: string;
  @PrimaryColumn('smallint') game!: number;
  @PrimaryColumn('smallint', { name: 'table_number' }) table!: number;
  @PrimaryColumn('smallint') seat!: number;
  @Column('uuid') playerId!: string;
}
