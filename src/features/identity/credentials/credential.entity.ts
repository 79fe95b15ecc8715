import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { MemberRole } from '../access/roles';

export type CredentialKind =
  'session' | 'view' | 'table' | 'invitation' | 'setup' | 'reset' | 'calendar';

/** Whatever a token stands for. The token itself is never stored. */
@Entity('credentials')
export class Credential {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') tokenHash!: string;
  @Column('text') kind!: CredentialKind;
  @Column('uuid', { nullable: true }) accountId!: string | null;
  @Column('uuid', { nullable: true }) clubId!: string | null;
  @Column('uuid', { nullable: true }) tournamentId!: string | null;
  @Column('smallint', { nullable: true }) tableNumber!: number | null;
  /** What an invitation offers. */
  @Column('text', { nullable: true }) role!: MemberRole | null;
  /** The only email under which an invitation can be accepted, if it names one. */
  @Column('text', { nullable: true }) email!: string | null;
  /** The account whose role a link ends with. For a link of unknown maker, all who could be. */
  @Column('uuid', { array: true }) issuedBy!: string[];
  /** A table's link, once its tournament has closed. */
  @Column('boolean') readOnly!: boolean;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz') expiresAt!: Date;
}
