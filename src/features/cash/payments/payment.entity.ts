import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Money that has changed hands at a night: a player's fee, or all the prizes handed to them. */
@Entity('payments')
export class Payment {
  @PrimaryColumn('uuid') tournamentId!: string;
  @PrimaryColumn('uuid') playerId!: string;
  @PrimaryColumn('text') kind!: 'fee' | 'prize';
  /** In the minor units of its sheet's currency. A fee of 0 means that they were let off. */
  @Column('bigint') amount!: number;
}
