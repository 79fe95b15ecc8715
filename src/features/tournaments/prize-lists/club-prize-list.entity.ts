import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { PrizeList } from '../../../domain/ranking/prize-list';

/** What a tournament's prizes start from. A club with no row has the standard list. */
@Entity('prize_lists')
export class ClubPrizeList {
  @PrimaryColumn('uuid') clubId!: string;
  @Column('jsonb') list!: PrizeList;
}
