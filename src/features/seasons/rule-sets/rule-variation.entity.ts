import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { RuleSet } from '../../../domain/rules/rule-set';
import { RulesColumn } from './rules-column';

@Entity('rule_variations')
export class RuleVariation {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') clubId!: string;
  @Column('text') basedOn!: string;
  @RulesColumn() rules!: RuleSet;
}
