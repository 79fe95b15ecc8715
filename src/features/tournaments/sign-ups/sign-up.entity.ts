import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A name on a tournament's list. It is no entry, and one that has dropped out is kept. */
@Entity('sign_ups')
export class SignUp {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') tournamentId!: string;
  /** Null for a guest who is not on the roster. */
  @Column('uuid', { nullable: true }) playerId!: string | null;
  /** Beside a player only where the door took the guest for them, so that it can be undone. The log refers to it by the sign-up's id. */
  @Column('text', { nullable: true }) guestName!: string | null;
  /** The player who brings this guest. */
  @Column('uuid', { nullable: true }) hostId!: string | null;
  /** Orders a tournament's list. There can be gaps. */
  @Column('integer') ordinal!: number;
  /** Where it stood before it dropped out, if it has since joined the end. */
  @Column('integer', { nullable: true }) formerOrdinal!: number | null;
  @Column('timestamptz', { nullable: true }) droppedAt!: Date | null;
  /** How often members have changed it, or its guests. */
  @Column('integer') changes!: number;
  /** It has been on the waiting list since it last joined. */
  @Column('boolean') hasWaited!: boolean;
}
