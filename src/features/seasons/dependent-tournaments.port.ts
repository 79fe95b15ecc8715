import type { RuleSet } from '../../domain/rules/rule-set';
import type { Db } from '../../platform/database/database';
import type { Edits } from '../clubs/writes/edits';
import type { ClubAccess } from '../identity/access/club-access';
import type { RuleVariation } from './rule-sets/rule-variation.entity';
import type { Season } from './season.entity';

/** What a change of a season or a variation means for tournaments. Their own feature provides it. */
export abstract class DependentTournaments {
  /** Refuses a season, already saved, that its tournaments no longer fit. */
  abstract checkSeason(db: Db, season: Season): Promise<void>;

  /** A tournament has its own copy of its rules, which follows the variation until play begins. */
  abstract followVariation(db: Db, access: ClubAccess, rules: RuleSet, edits: Edits): Promise<void>;

  abstract refuseIfUsed(db: Db, variation: RuleVariation): Promise<void>;
}
