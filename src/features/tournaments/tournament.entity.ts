import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Adjustment } from '../../domain/ranking/adjustments';
import type { Away } from '../../domain/ranking/away';
import type { PrizeList } from '../../domain/ranking/prize-list';
import type { ContenderKind, Cut } from '../../domain/ranking/stages';
import type { ThrowOff } from '../../domain/ranking/throw-offs';
import type { RuleSet } from '../../domain/rules/rule-set';
import { RulesColumn } from '../seasons/rule-sets/rules-column';

export interface GameSeating {
  game: number;
  tables: { table: number; playerIds: string[] }[];
}

export interface SpotPrize {
  id: string;
  name: string;
  game?: number;
  playerIds: string[];
}

/** The calendar rule of a schedule, and the day from which it was followed. */
export interface Recurrence {
  rrule: string;
  from: string;
  isRemoved?: boolean;
}

@Entity('tournaments')
export class Tournament {
  @PrimaryColumn('uuid') id!: string;
  /** Null only while its import is on its way in or out, when nothing else reads it. */
  @Column('uuid', { nullable: true }) clubId!: string;
  /** The import that made it, and whose undoing removes it. */
  @Column('uuid', { nullable: true }) importId!: string | null;
  @Column('uuid', { nullable: true }) seasonId!: string | null;
  @Column('text') name!: string;
  /** Its other name: the one in the spreadsheet that filled it, or the one that it had until then. */
  @Column('text', { nullable: true }) importedAs!: string | null;
  /** The name and day that a schedule gave it, by which the schedule knows it after an edit. */
  @Column('text', { nullable: true }) scheduledAs!: string | null;
  /** Null too for one that release 0.1.0 scheduled. */
  @Column('jsonb', { nullable: true }) recurrence!: Recurrence | null;
  @Column('date') date!: string;
  @Column('date', { nullable: true }) endsOn!: string | null;
  /** Such as `19:30`, on its first day, by the club's clock. */
  @Column('text', { nullable: true }) startsAt!: string | null;
  @Column('text', { nullable: true }) venue!: string | null;
  @Column('text', { nullable: true }) notes!: string | null;
  /** How many who sign up get a place. It does not limit the entries. */
  @Column('smallint', { nullable: true }) capacity!: number | null;
  /** The day that members were first given, where it is now on another. */
  @Column('date', { nullable: true }) movedFrom!: string | null;
  @Column('boolean') cancelled!: boolean;
  /** Its own copy, which no longer changes once there is a pad. */
  @RulesColumn() rules!: RuleSet;
  @Column('smallint') games!: number;
  @Column('jsonb') cuts!: Cut[];
  /** Null for teams at a team event, and otherwise players. */
  @Column('text', { nullable: true }) cutsBy!: ContenderKind | null;
  @Column('text', { nullable: true }) trophy!: string | null;
  /** Null for one of the club's own. */
  @Column('jsonb', { nullable: true }) away!: Away | null;
  @Column('boolean') countsForShield!: boolean;
  @Column('smallint', { nullable: true }) teamSize!: number | null;
  /** It is the whole of another club's event, from the hosts' export. */
  @Column('boolean') isVisit!: boolean;
  @Column('boolean') confirmPads!: boolean;
  /** With those whose tie is gone, in case it returns. `Results` has the ones that hold. */
  @Column('jsonb') throwOffs!: ThrowOff[];
  @Column('jsonb') adjustments!: Adjustment[];
  /** Without its spot prizes. Null for the standard list. */
  @Column('jsonb', { nullable: true }) prizeList!: PrizeList | null;
  /** Its prizes were changed, or it has a cash sheet, so the club's list no longer reaches it. */
  @Column('boolean') hasOwnPrizes!: boolean;
  @Column('jsonb') spotPrizes!: SpotPrize[];
  /** A redraw starts from it, so that a perfect draw survives somebody coming or going. */
  @Column('jsonb', { select: false }) firstDraw?: GameSeating[];
  @Column('timestamptz', { nullable: true }) closedAt!: Date | null;
  /** Orders two tournaments of one day. */
  @Column('timestamptz') createdAt!: Date;
}
