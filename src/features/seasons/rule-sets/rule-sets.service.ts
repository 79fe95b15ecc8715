import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { checkPad } from '../../../domain/rules/checks/check-pad';
import { checkRuleSet } from '../../../domain/rules/checks/check-rule-set';
import { wordFaults, wordPadFaults } from '../../../domain/rules/checks/fault-words';
import { scorePad } from '../../../domain/rules/scores/score-pad';
import { STANDARD_RULE_SETS, standardRuleSet } from '../../../domain/rules/standard-rule-sets';
import { Database, type Db } from '../../../platform/database/database';
import { mapPage, paginate } from '../../../platform/database/paginate';
import type { PageQueryDto } from '../../../platform/http/page.dto';
import { found, Problem, refuseIfAny } from '../../../platform/http/problem';
import { ClubWrites } from '../../clubs/writes/club-writes';
import { applyEdit } from '../../clubs/writes/edits';
import type { ClubAccess } from '../../identity/access/club-access';
import { keepOneRuleSet } from '../../tournaments/one-rule-set';
import { UnplayedPads } from '../../tournaments/play/unplayed-pads.provider';
import type { ScoredTrialDto, TrialPadDto } from './cards.dto';
import type {
  EditVariationDto,
  NewVariationDto,
  RuleSetDto,
  RuleSetPageDto,
} from './rule-sets.dto';
import { RuleVariation } from './rule-variation.entity';
import { toScoredFigures } from './scored-figures';

@Injectable()
export class RuleSetsService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
    private readonly unplayedPads: UnplayedPads,
  ) {}

  listStandard(): RuleSetPageDto {
    return { items: Object.values(STANDARD_RULE_SETS), next: null };
  }

  async listVariations({ club }: ClubAccess, query: PageQueryDto): Promise<RuleSetPageDto> {
    const variations = this.database.db
      .createQueryBuilder(RuleVariation, 'variation')
      .where({ clubId: club.id });
    return mapPage(await paginate(variations, { by: ['id'] }, query), toRuleSetDto);
  }

  async read(id: string): Promise<RuleSetDto> {
    return standardRuleSet(id) ?? toRuleSetDto(await loadVariation(this.database.db, id));
  }

  async score(id: string, { cards }: TrialPadDto): Promise<ScoredTrialDto> {
    const rules = await this.read(id);
    const checked = checkPad(rules, cards);
    if (!checked.ok) throw Problem.invalid(wordPadFaults(rules, checked.faults));
    const scored = scorePad(rules, checked.value).map((figures, seat) => ({
      playerId: cards[seat]?.playerId,
      ...toScoredFigures(checked.value[seat]!, figures),
    }));
    return { cards: scored };
  }

  create(access: ClubAccess, { basedOn, ...varied }: NewVariationDto): Promise<RuleSetDto> {
    const id = randomUUID();
    const rules = { ...STANDARD_RULE_SETS[basedOn], ...varied, id };
    return this.writes.run(access, async (db) => {
      refuseIfAny(wordFaults(rules, checkRuleSet(rules)));
      const variation = { id, clubId: access.club.id, basedOn, rules };
      await db.insert(RuleVariation, variation);
      return {
        answer: toRuleSetDto(variation),
        change: { action: 'rule-set.created', name: rules.name },
      };
    });
  }

  edit(access: ClubAccess, id: string, edit: EditVariationDto): Promise<RuleSetDto> {
    return this.writes.run(access, async (db) => {
      const variation = await loadVariation(db, id);
      const details = applyEdit(variation.rules, edit);
      refuseIfAny(wordFaults(variation.rules, checkRuleSet(variation.rules)));
      await db.save(variation);
      const following = await this.unplayedPads.findUnbegun(
        db,
        await tournamentsUnder(db, variation),
      );
      if (Object.keys(details ?? {}).some((field) => field !== 'name')) {
        for (const tournamentId of following) {
          await this.unplayedPads.void(db, access, { tournamentId }, 'The rules were changed.');
        }
      }
      await handToTournaments(db, variation, following);
      return {
        answer: toRuleSetDto(variation),
        change: details && { action: 'rule-set.edited', name: variation.rules.name, details },
      };
    });
  }

  remove(access: ClubAccess, id: string): Promise<void> {
    return this.writes.run(access, async (db) => {
      const { clubId, rules } = await loadVariation(db, id);
      const [user] = await db.query<{ name: string }[]>(
        `SELECT name FROM tournaments WHERE club_id = $1 AND rules->>'id' = $2 LIMIT 1`,
        [clubId, id],
      );
      if (user) throw Problem.conflict('in-use', `${user.name} is played under this variation.`);
      await db.delete(RuleVariation, { id });
      return { answer: undefined, change: { action: 'rule-set.deleted', name: rules.name } };
    });
  }
}

async function loadVariation(db: Db, id: string): Promise<RuleVariation> {
  return found(await db.findOneBy(RuleVariation, { id }), 'rule set');
}

async function tournamentsUnder(db: Db, { id, clubId }: RuleVariation): Promise<string[]> {
  const tournaments = await db.query<{ id: string }[]>(
    `SELECT id FROM tournaments WHERE club_id = $1 AND rules->>'id' = $2`,
    [clubId, id],
  );
  return tournaments.map((tournament) => tournament.id);
}

/** A tournament has its own copy of its rules, which follows the variation until play begins. */
async function handToTournaments(db: Db, { rules }: RuleVariation, ids: string[]): Promise<void> {
  const [changed] = await db.query<[{ seasonId: string | null }[]]>(
    'UPDATE tournaments SET rules = $2 WHERE id = ANY($1) RETURNING season_id AS "seasonId"',
    [ids, JSON.stringify(rules)],
  );
  const seasonIds = changed.flatMap(({ seasonId }) => seasonId ?? []);
  await keepOneRuleSet(db, seasonIds, 'Save the change as a new variation, for the next season.');
}

function toRuleSetDto({ rules, basedOn }: RuleVariation): RuleSetDto {
  return { ...rules, basedOn };
}
