import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { PlayerCard } from '../../../domain/rules/card';
import type { Play, Step } from '../../../domain/rules/play/live-pad';
import type { Figures } from '../../../domain/rules/scores/score-pad';

export type RevisionKind =
  | 'submitted'
  | 'corrected'
  | 'voided'
  | 'moved'
  | 'confirmed'
  | 'started'
  | 'played'
  | 'undone'
  | 'retired'
  | 'joined'
  | 'reassigned'
  | 'rescored';

/** A revision keeps its figures, since a tournament's rules can change once its pads are void. */
export type RevisedCard = PlayerCard & { figures: Omit<Figures, 'breakdown'> };

/** One change to a pad, with where the pad lay afterwards. */
@Entity('pad_revisions')
export class PadRevision {
  @PrimaryColumn('uuid') padId!: string;
  @PrimaryColumn('integer') revision!: number;
  @Column('uuid') tournamentId!: string;
  @Column('smallint') game!: number;
  @Column('smallint', { name: 'table_number' }) table!: number;
  @Column('text') kind!: RevisionKind;
  @Column('timestamptz') at!: Date;
  @Column('uuid', { nullable: true }) byAccountId!: string | null;
  @Column('text') byName!: string;
  @Column('text', { nullable: true }) scorer!: string | null;
  @Column('text', { nullable: true }) reason!: string | null;
  /** What was played, corrected or undone. */
  @Column('jsonb', { nullable: true }) step!: Step | null;
  /** How a live pad was started. */
  @Column('jsonb', { nullable: true }) play!: Play | null;
  /** Empty for a turn in mid-game, which needs only its step. */
  @Column('jsonb') cards!: RevisedCard[];
  /** The Idempotency-Key of the request that made it. */
  @Column('text', { nullable: true }) requestKey!: string | null;
}
