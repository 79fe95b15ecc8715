import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { HelperRole, MemberRole } from '../access/roles';

export type CredentialKind =
  | 'session'
  | 'view'
  | 'sign-up'
  | 'table'
  | 'helper'
  | 'invitation'
  | 'setup'
  | 'reset'
  | 'calendar';

/** Whatever a token stands for. Of the token itself only a hash is stored, but for the two below. */
@Entity('credentials')
export class Credential {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') tokenHash!: string;
  /** A view link's or a sign-up link's, which a whole club holds, and which is shown again. */
  @Column('text', { nullable: true }) token!: string | null;
  @Column('text') kind!: CredentialKind;
  @Column('uuid', { nullable: true }) accountId!: string | null;
  @Column('uuid', { nullable: true }) clubId!: string | null;
  @Column('uuid', { nullable: true }) tournamentId!: string | null;
  @Column('smallint', { nullable: true }) tableNumber!: number | null;
  /** What an invitation offers. */
  @Column('text', { nullable: true }) role!: MemberRole | null;
  /** The only email under which an invitation can be accepted, if it names one. */
  @Column('text', { nullable: true }) email!: string | null;
  /** The player whom an invitation's account is to be linked to. */
  @Column('uuid', { nullable: true }) playerId!: string | null;
  @Column('text', { nullable: true }) helperName!: string | null;
  @Column('text', { nullable: true }) helperRole!: HelperRole | null;
  /** The server's address in the QR code of a table or a helper. A laptop's changes with the wifi. */
  @Column('text', { nullable: true }) address!: string | null;
  /** The account whose role a link ends with. For a link of unknown maker, all who could be. */
  @Column('uuid', { array: true }) issuedBy!: string[];
  /** A table's link or a helper's code, once its tournament has closed. */
  @Column('boolean') readOnly!: boolean;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz') expiresAt!: Date;
}
