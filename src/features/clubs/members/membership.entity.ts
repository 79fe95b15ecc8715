import { Column, Entity, JoinColumn, ManyToOne, PrimaryColumn } from 'typeorm';
import type { MemberRole } from '../../identity/access/roles';
import { Account } from '../../identity/accounts/account.entity';

@Entity('memberships')
export class Membership {
  @PrimaryColumn('uuid') clubId!: string;
  @PrimaryColumn('uuid') accountId!: string;
  @Column('text') role!: MemberRole;

  @ManyToOne(() => Account)
  @JoinColumn({ name: 'account_id' })
  account!: Account;
}
